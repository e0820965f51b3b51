package battle

import (
	"time"

	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// work is what one step of the machine asks the actor to do, in the order of its fields. What flows
// every tick has fields of its own, so that it allocates nothing.
type work struct {
	// updateStatus asks to show the node the machine's status, and that the battle is not hung.
	updateStatus bool
	// step has the commands of a tick that has run, for the witnesses. It is empty after any other step.
	step []byte
	// actions holds values of the types below.
	actions []any
	// cameras and loans go to the vision actors.
	cameras []teamCamera
	loans   []loan
	// finishTick says that the world has run a tick. The actor answers at once with frameLent.
	finishTick bool
}

type teamCamera struct {
	team int
	move wire.CameraMove
}

// A loan lends a frame to a team's vision actor.
type loan struct {
	team  int
	frame *vision.Frame
}

// These actions use the bus.
type (
	subscribe string
	publish   struct {
		subject string
		message any
	}
	// reply answers the message that is being handled.
	reply struct{ message any }
)

// These actions use storage. If the log has another owner, the machine gets logFenced.
type (
	// loadLog is answered with claimed, if the claim succeeds, and then with *loadResult.
	loadLog      struct{}
	appendRecord struct {
		kind fencedlog.Kind
		body []byte
		// lastTick is the last tick in an Entry. Once that is stored, the machine gets *ticksStored.
		lastTick space.Tick
		// witnesses are those that a Checkpoint names.
		witnesses []string
		// lastTransfer, if not 0, is the highest number in a Checkpoint. Once that is stored, the machine gets
		// escrowStored.
		lastTransfer uint64
		// onStored, if not nil, is a message that the machine gets once the record is stored.
		onStored any
	}
	// storeShortcut is answered with shortcutDone.
	storeShortcut fencedlog.Record
	// trimLogEarly keeps the log short, because it will never be a replay.
	trimLogEarly struct{}
	// lookUpNames holds players' ids, and is answered with foundNames.
	lookUpNames []string
	// settle pays the players and appends the last record. It is answered with lastRecordStored.
	settle struct{ outcome battles.Outcome }
	// makeTransfer changes an account, and is answered with transferMade.
	makeTransfer struct{ transfer battles.Transfer }
	// refund makes the transfers of a battle that has failed, and then appends its last record.
	refund struct {
		transfers []battles.Transfer
		last      appendRecord
	}
)

// These actions use the vision actors.
type (
	// spawnVisions also opens the witness.Tail through which they publish. tick is the world's.
	spawnVisions struct {
		epoch uint32
		tick  space.Tick
		scene *protocol.Scene
	}
	tellVision struct {
		team    int
		message any
	}
	// stopVisions lets each finish its work. The machine then gets a visionStopped for each.
	stopVisions struct{}
)

// These actions control the actor.
type (
	// startClock holds the length of a tick.
	startClock time.Duration
	// suspendClock is allowed only during a tick.
	suspendClock struct{}
	resumeClock  struct{}
	// sendSelf gives the machine a message in a later step.
	sendSelf struct{ message any }
	// markFinished tells the node that the battle has done its work, before anybody else hears of that.
	markFinished struct{}
	stop         struct{}
	// fail stops the actor as a panic would.
	fail struct{ err error }
)

func (w *work) add(action any)                      { w.actions = append(w.actions, action) }
func (w *work) publish(subject string, message any) { w.add(publish{subject, message}) }

// reset empties the work, and keeps its buffers for the next step.
func (w *work) reset() {
	clear(w.actions)
	*w = work{actions: w.actions[:0], cameras: w.cameras[:0], loans: w.loans[:0]}
}

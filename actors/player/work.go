package player

import (
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// work is what one step of the machine asks the actor to do, in the order of its fields.
type work struct {
	// actions holds values of the types below.
	actions []any

	// The rest flows every tick. It has fields of its own, so that it allocates nothing.

	// batch goes to the socket, unless it is empty. If the socket drops it, the machine gets backlogDropped.
	batch []byte
	// inputs and cameras go through the Outbox to battleSubject.
	battleSubject string
	inputs        []wire.Input
	cameras       []wire.CameraMove
}

// These actions use the bus.
type (
	subscribe   string
	unsubscribe string
	publish     struct {
		subject string
		message any
	}
	// reply answers the message that is being handled.
	reply struct{ message any }
)

// These actions use the socket.
type (
	sendMessage struct{ message protocol.Message }
	// sendText sends a message that is already encoded. sendShared does so without copying it.
	sendText   []byte
	sendShared []byte
	// sendBattle sends a protocol.Battle with a scene that is already encoded.
	sendBattle struct {
		battle protocol.Battle
		scene  []byte
	}
	// checkSocket is answered at once with socketChecked.
	checkSocket struct{}
	// probeClient pings the client about a battle. The answer, if one comes, is probeAnswered.
	probeClient string
	// hangUp closes the socket and stops the actor.
	hangUp struct {
		code   int
		reason string
	}
)

// These actions use the rest of the node.
type (
	// readAccount is answered with accountRead.
	readAccount struct{}
	// releaseRequests lets the requests that wait in Caller.AwaitVerified go on.
	releaseRequests struct{}
	// listPresence records the player in the node's Directory.
	listPresence protocol.Presence
	// noteHeard records a line in the node's Encounters.
	noteHeard *protocol.Chat
	// fail stops the actor with an error.
	fail struct{ err error }
)

func (w *work) add(action any)                      { w.actions = append(w.actions, action) }
func (w *work) publish(subject string, message any) { w.add(publish{subject, message}) }
func (w *work) send(message protocol.Message)       { w.add(sendMessage{message}) }

// maxKeptBatch is the largest batch whose buffer is worth keeping.
const maxKeptBatch = 64 << 10

// reset empties the work, and keeps its buffers for the next step.
func (w *work) reset() {
	clear(w.actions)
	w.actions = w.actions[:0]
	w.batch = w.batch[:0]
	if cap(w.batch) > maxKeptBatch {
		w.batch = nil
	}
	w.inputs = w.inputs[:0]
	w.cameras = w.cameras[:0]
}

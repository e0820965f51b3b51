package player

import (
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// A seat is one that the lobby assigned, with this connection's state in its battle.
type seat struct {
	wire.Seat
	subject     string // the battle's
	game        string
	world       string // set if the battle is persistent
	privateCode string // set if the battle is private

	// vehicle and loadout are as the last Join gave them.
	vehicle string
	loadout []string
	// needsScene is set if a Joined named a scene that the node has not cached, so the next must carry it.
	needsScene bool
	// announcedEpoch is the latest epoch whose owner has been sent a Join because it spoke up.
	announcedEpoch uint32

	// These come from the last Joined.
	generation  uint32
	epoch       uint32
	connections uint32
	sceneID     string

	// rosterDigest identifies the roster that the client has.
	rosterDigest string
	// pausedAtTick is the last tick before a pause. Only a later batch shows that the pause is over.
	pausedAtTick uint32
	surrendered  bool
	// contested is set once another connection has taken the seat, and this one has taken it back.
	contested bool

	stream stream
	inputs inputLog
}

func newSeat(assignment *wire.Assignment) *seat {
	return &seat{
		Seat:        assignment.Seat,
		subject:     wire.BattleSubject(assignment.Seat.Battle),
		game:        assignment.Game,
		world:       assignment.World,
		privateCode: assignment.Standing.Code,
		stream:      newStream(),
	}
}

// startGeneration forgets what the client had, because it starts afresh with a new numbering of its input.
func (s *seat) startGeneration(now time.Time, joined *wire.Joined) {
	s.generation = joined.Generation
	s.sceneID = joined.SceneID
	s.inputs = inputLog{}
	s.rosterDigest = ""
	s.stream.expectKeyframe(now)
}

// resume brings the owner that sent a Joined up to date with the client's input and camera.
func (s *seat) resume(now time.Time, joined *wire.Joined, w *work) {
	if joined.Epoch != s.epoch || joined.Connections != s.connections {
		s.stream.expectKeyframe(now)
	}
	s.epoch = joined.Epoch
	s.connections = joined.Connections
	s.pausedAtTick = 0
	s.resendInputAfter(joined.LastInput, w)
	s.forwardCamera(w)
}

func (s *seat) onKeyframe(key *wire.Keyframe, w *work) {
	if key.Generation == s.generation && key.Epoch == s.epoch {
		s.stream.sendKeyframe(key, w)
	}
}

func (s *seat) sendRoster(roster *wire.Roster, w *work) {
	switch {
	case s.rosterDigest == roster.Digest:
	case s.rosterDigest != "" && s.rosterDigest == roster.PreviousDigest:
		w.add(sendText(roster.Change))
	default:
		// A big battle's roster is large, so the node's sockets share one copy.
		w.add(sendShared(roster.Full))
	}
	s.rosterDigest = roster.Digest
}

// surrender is repeated by keepAlive, until the battle evicts the player.
func (s *seat) surrender(session string, w *work) {
	s.surrendered = true
	w.publish(s.subject, &wire.Surrender{Seat: s.Number, Session: session})
}

// keepAlive sends an empty input as a sign of life, which also lets the battle notice if the last real
// input was lost. It repeats what else may have been lost.
func (s *seat) keepAlive(session string, w *work) {
	s.forwardInput(protocol.Input{}, w)
	s.forwardCamera(w)
	if s.surrendered {
		s.surrender(session, w)
	}
}

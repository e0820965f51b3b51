package player

import (
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// A seat is one that the lobby assigned, with this connection's state in its battle.
type seat struct {
	wire.Seat
	subject     string // the battle's
	game        string
	privateCode string // set if the battle is private

	// vehicle and loadout are as the last Join gave them.
	vehicle string
	loadout []string
	// needsScene is set if a Joined named a scene that the node has not cached, so the next must carry it.
	needsScene bool
	// announcedEpoch is the latest epoch whose owner has been sent a Join because it spoke up.
	announcedEpoch uint32

	// These come from the last Joined. generation is 0 until the first.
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
	// camera is the last that the client sent, if hasCamera is set.
	camera    protocol.Camera
	hasCamera bool
}

// isIn reports whether there is a seat, and it is in this battle.
func (s *seat) isIn(battle string) bool { return s != nil && s.Battle == battle }

// joined reports whether there is a seat, the battle has confirmed it, and the client has been told.
func (s *seat) joined() bool { return s != nil && s.generation != 0 }

func (p *player) takeSeat(ctx *actors.Context, m *wire.Assignment) {
	p.seat = &seat{
		Seat:        m.Seat,
		subject:     wire.BattleSubject(m.Seat.Battle),
		game:        m.Game,
		privateCode: m.Standing.Code,
		stream:      newStream(ctx.Runtime()),
	}
	p.silentChecks = 0
	p.leftBattle = ""
	ctx.Subscribe(wire.NewsSubject(m.Seat.Battle))
	ctx.Subscribe(wire.TeamSubject(m.Seat.Battle, m.Seat.Team))
	p.join(ctx)
}

// join asks the battle to connect this actor to its seat. It is safe to repeat.
func (p *player) join(ctx *actors.Context) {
	seat := p.seat
	if p.pendingPlay != nil {
		seat.vehicle = p.pendingPlay.Vehicle
	}
	seat.loadout = p.loadout()
	skipScene := false
	if !seat.needsScene {
		skipScene = p.Scenes.noteRequest(ctx.Runtime(), seat.Battle)
	}
	ctx.Publish(seat.subject, &wire.Join{
		Seat:       seat.Number,
		Player:     p.id,
		Session:    p.session,
		Name:       p.Welcome.Player.Name,
		Vehicle:    seat.vehicle,
		Loadout:    seat.loadout,
		Generation: seat.generation,
		SceneID:    seat.sceneID,
		SkipScene:  skipScene,
	})
}

func (p *player) onJoined(ctx *actors.Context, m *wire.Joined) {
	seat := p.seat
	if !seat.isIn(m.Battle) || m.Epoch < seat.epoch {
		return
	}
	if m.Session != p.session {
		p.reclaimSeat(ctx)
		return
	}
	if m.Generation != seat.generation || m.SceneID != seat.sceneID {
		scene := p.Scenes.resolve(m)
		seat.needsScene = len(scene) == 0
		if seat.needsScene {
			p.join(ctx)
			return
		}
		p.enterBattle(ctx, m, scene)
	}
	if m.Epoch != seat.epoch || m.Connections != seat.connections {
		seat.stream.expectKeyframe()
	}
	seat.epoch = m.Epoch
	seat.connections = m.Connections
	seat.pausedAtTick = 0
	p.pendingPlay = nil
	p.silentChecks = 0
	p.resendInputAfter(m.LastInput)
	p.forwardCamera()
}

// enterBattle starts the client afresh in the battle, with a new scene and a new numbering of its input.
func (p *player) enterBattle(ctx *actors.Context, m *wire.Joined, scene []byte) {
	seat := p.seat
	seat.generation = m.Generation
	seat.sceneID = m.SceneID
	seat.inputs = inputLog{}
	seat.hasCamera = false
	seat.rosterDigest = ""
	seat.stream.expectKeyframe()
	p.staleInput = p.lastInputSeq > 0
	p.sent.paused = protocol.Paused{}
	p.ExpectedBattle = ""
	p.sendBattle(ctx, protocol.Battle{ID: seat.Battle, Epoch: m.Epoch, Seat: seat.Number, Team: seat.Team}, scene)
}

// reclaimSeat handles another connection of this player joining the seat. A newer connection would have
// stopped this actor before it joined, so this is an older one whose Join arrived late. The actor takes
// the seat back, but only once, so that two connections never fight over it.
func (p *player) reclaimSeat(ctx *actors.Context) {
	seat := p.seat
	if seat.contested {
		p.closeAsReplaced(ctx)
		return
	}
	seat.contested = true
	ctx.Publish(seat.subject, &wire.Join{
		Seat:    seat.Number,
		Player:  p.id,
		Session: p.session,
		Name:    p.Welcome.Player.Name,
		Loadout: seat.loadout,
	})
}

// followOwner looks at the sender of a battle's message. If that is a new owner of the player's battle,
// it joins there. It reports whether the message comes from the owner that the player has already joined.
func (p *player) followOwner(ctx *actors.Context, battle string, epoch uint32) (isJoinedOwner bool) {
	seat := p.seat
	if !seat.isIn(battle) {
		return false
	}
	if epoch > max(seat.epoch, seat.announcedEpoch) {
		seat.announcedEpoch = epoch
		p.join(ctx)
	}
	return seat.joined() && epoch == seat.epoch
}

func (p *player) onBatch(ctx *actors.Context, batch *wire.Batch) {
	if !p.followOwner(ctx, batch.Battle, batch.Epoch) {
		return
	}
	seat := p.seat
	p.silentChecks = 0
	if batch.Tick > seat.pausedAtTick {
		p.sendPausedIfChanged(ctx, protocol.Paused{})
	}
	requestKeyframe := seat.stream.sendDelta(p.Conn, batch, seat.Number)
	if requestKeyframe {
		ctx.Publish(seat.subject, &wire.Resync{Seat: seat.Number, Session: p.session})
	}
	seat.stream.flushMetrics(ctx.Metrics())
}

func (p *player) onKeyframe(key *wire.Keyframe) {
	seat := p.seat
	if seat.isIn(key.Battle) && seat.generation == key.Generation && seat.epoch == key.Epoch {
		seat.stream.sendKeyframe(p.Conn, key)
	}
}

func (p *player) onRejoin(ctx *actors.Context, m *wire.Rejoin) {
	if !p.followOwner(ctx, m.Battle, m.Epoch) {
		return
	}
	if slices.Contains(m.Seats, p.seat.Number) {
		p.join(ctx)
	}
}

func (p *player) onRoster(ctx *actors.Context, m *wire.Roster) {
	if !p.followOwner(ctx, m.Battle, m.Epoch) {
		return
	}
	has := p.seat.rosterDigest
	switch {
	case has == m.Digest:
		return
	case has != "" && has == m.PreviousDigest:
		p.Conn.SendText(m.Change)
	default:
		// A big battle's roster is large, so the node's sockets share one copy.
		p.Conn.SendTextParts(nil, m.Full, nil)
	}
	p.seat.rosterDigest = m.Digest
}

func (p *player) onPauseStatus(ctx *actors.Context, m *wire.PauseStatus) {
	if !p.followOwner(ctx, m.Battle, m.Epoch) {
		return
	}
	// The next status is due in a second, and two checks may come before it. They must not cause a retry.
	p.silentChecks = -1
	p.seat.pausedAtTick = m.Tick
	p.sendPausedIfChanged(ctx, m.Paused)
}

func (p *player) sendPausedIfChanged(ctx *actors.Context, paused protocol.Paused) {
	if paused != p.sent.paused {
		p.sent.paused = paused
		p.send(ctx, paused)
	}
}

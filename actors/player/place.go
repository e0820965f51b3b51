package player

import (
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// A place is a seat that the lobby gave, and this connection's state in it.
type place struct {
	wire.Seat
	subject string
	game    string
	kit     []string // as last sent
	code    string   // of a private battle
	vehicle string   // as asked for by this connection
	// These are as of the last Joined. generation is 0 until the first.
	generation, epoch, arrivals uint32
	sceneID                     string
	// roster is the digest of the one that the client has.
	roster string
	// needsScene is set once a Joined has named a scene that the node lacks.
	needsScene bool
	// heardOf is the highest epoch that a Join has been sent for.
	heardOf     uint32
	surrendered bool
	contested   bool // another connection has taken it once
	// Batches up to stillAt do not end a pause.
	stillAt uint32
	stream  stream
	trail   trail
	// camera is the last that the client sent, if it looks.
	camera protocol.Camera
	looks  bool
}

func (at *place) is(battle string) bool { return at != nil && at.Battle == battle }

// joined reports whether the client has been told of the battle.
func (at *place) joined() bool { return at != nil && at.generation != 0 }

func (p *player) join(ctx *actors.Context) {
	at := p.place
	if p.wish != nil {
		at.vehicle = p.wish.Vehicle
	}
	at.kit = p.kit()
	ctx.Publish(at.subject, &wire.Join{
		Seat: at.Number, Player: p.id, Session: p.session, Name: p.Welcome.Player.Name, Vehicle: at.vehicle,
		Generation: at.generation, SceneID: at.sceneID, Loadout: at.kit, SkipScene: !at.needsScene && p.Scenes.expect(at.Battle),
	})
}

// follows reports whether a message is from the owner that the player has
// joined. It ignores an earlier owner, and joins a later one.
func (p *player) follows(ctx *actors.Context, battle string, epoch uint32) bool {
	at := p.place
	if !at.is(battle) {
		return false
	}
	if epoch > max(at.epoch, at.heardOf) {
		at.heardOf = epoch
		p.join(ctx)
	}
	return at.joined() && epoch == at.epoch
}

func (p *player) onRollcall(ctx *actors.Context, m *wire.Rejoin) {
	if p.follows(ctx, m.Battle, m.Epoch) && slices.Contains(m.Seats, p.place.Number) {
		p.join(ctx)
	}
}

func (p *player) onRoster(ctx *actors.Context, m *wire.Roster) {
	at := p.place
	switch {
	case !p.follows(ctx, m.Battle, m.Epoch) || at.roster == m.Digest:
		return
	case at.roster != "" && at.roster == m.PreviousDigest:
		p.Conn.SendText(m.Change)
	default:
		p.Conn.SendTextParts(nil, m.Full, nil)
	}
	at.roster = m.Digest
}

func (p *player) onJoined(ctx *actors.Context, m *wire.Joined) {
	at := p.place
	switch {
	case !at.is(m.Battle) || m.Epoch < at.epoch:
		return
	case m.Session != p.session:
		p.contest(ctx)
		return
	case m.Generation != at.generation || m.SceneID != at.sceneID:
		scene := p.Scenes.share(m)
		at.needsScene = len(scene) == 0
		if at.needsScene {
			p.join(ctx)
			return
		}
		at.generation = m.Generation
		at.sceneID = m.SceneID
		at.trail = trail{}
		at.camera = protocol.Camera{}
		at.looks = false
		at.roster = ""
		at.stream.await()
		p.staleInput = p.lastSeq > 0
		p.status = protocol.Paused{}
		p.ExpectedBattle = ""
		p.greet(ctx, protocol.Battle{ID: at.Battle, Epoch: m.Epoch, Seat: at.Number, Team: at.Team}, scene)
	}
	if m.Epoch != at.epoch || m.Connections != at.arrivals {
		at.stream.await()
	}
	p.wish = nil
	p.waited = 0
	at.epoch = m.Epoch
	at.arrivals = m.Connections
	at.stillAt = 0
	p.resend(m.LastInput)
	p.look()
}

// contest answers another connection's taking the seat. A newer one would have
// stopped this actor before it joined, so an older one's Join came late. Take the seat back, but do not fight.
func (p *player) contest(ctx *actors.Context) {
	at := p.place
	if at.contested {
		p.yield(ctx)
		return
	}
	at.contested = true
	ctx.Publish(at.subject, &wire.Join{Seat: at.Number, Player: p.id, Session: p.session, Name: p.Welcome.Player.Name, Loadout: at.kit})
}

func (p *player) onEvicted(ctx *actors.Context, m *wire.Evicted) {
	switch {
	case !p.place.is(m.Battle) || m.Session != p.session || m.Epoch < p.place.epoch:
	case m.Reason != "":
		p.leave(ctx, m.Battle)
		p.onEnded(ctx, protocol.Ended{Battle: m.Battle, Reason: m.Reason})
	case m.BySamePlayer:
		p.yield(ctx)
	default:
		p.onEnded(ctx, protocol.Ended{Battle: m.Battle, Reason: protocol.EndedLeft, Message: "the seat went to another player"})
	}
}

func (p *player) onStatus(ctx *actors.Context, m *wire.PauseStatus) {
	if p.follows(ctx, m.Battle, m.Epoch) {
		// The next is due in a second, so two checks may come first.
		p.waited = -1
		p.place.stillAt = m.Tick
		p.setStatus(ctx, m.Paused)
	}
}

func (p *player) setStatus(ctx *actors.Context, status protocol.Paused) {
	if status != p.status {
		p.status = status
		p.tell(ctx, status)
	}
}

func (p *player) onBatch(ctx *actors.Context, batch *wire.Batch) {
	at := p.place
	if at == nil || !p.follows(ctx, batch.Battle, batch.Epoch) {
		return
	}
	p.waited = 0
	if batch.Tick > at.stillAt {
		p.setStatus(ctx, protocol.Paused{})
	}
	if at.stream.delta(p.Conn, batch, at.Number) {
		ctx.Publish(at.subject, &wire.Resync{Seat: at.Number, Session: p.session})
	}
	at.stream.count(ctx.Metrics())
}

func (p *player) onKeyframe(key *wire.Keyframe) {
	if at := p.place; at.is(key.Battle) && at.generation == key.Generation && at.epoch == key.Epoch {
		at.stream.keyframe(p.Conn, key)
	}
}

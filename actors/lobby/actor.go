// Package lobby is the actor that hands out seats and has battles started.
package lobby

import (
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/internal/wire"
	seats "github.com/fogline/fogline/lobby"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

const (
	mailbox = 8192
	// lostAfter is how many sweeps a battle may go without reporting. Sweeps
	// are counted, not timed, so a lobby that was frozen blames no one. It is
	// less than a player waits, who would otherwise be sent back to the battle.
	lostAfter  = 8
	sweepEvery = time.Second
)

// Config is what the lobby needs.
type Config struct {
	Games    []*sim.Rules // the first is the default
	Node     string       // where battles are started
	SeatHold time.Duration
}

// Spawn starts the cluster's lobby.
func Spawn(engine *actors.Engine, config Config) *actors.PID {
	return engine.Spawn(&lobby{
		Config:  config,
		born:    time.Now(),
		seating: seats.NewSeating(seats.Millis(config.SeatHold.Milliseconds())),
		battles: map[string]*battle{},
		spent:   map[string]time.Time{},
	}, actors.Options{Kind: "lobby", ID: "lobby", Mailbox: mailbox})
}

type lobby struct {
	Config
	born    time.Time
	seating *seats.Seating
	battles map[string]*battle
	// spent holds the ids of ended battles, each until it is too old for Create.
	spent map[string]time.Time
}

// A battle is one that the lobby has asked for and not yet seen end.
type battle struct {
	seats.Battle
	seed    uint64
	invited []string // the players of a closed battle, by seat
	running bool
	silent  int // sweeps since its last report
	// creators and enders are the subjects on which requests await an answer.
	creators, enders []string
}

type sweep struct{}

func (l *lobby) now() seats.Millis { return seats.Millis(time.Since(l.born).Milliseconds()) }

func (l *lobby) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case actors.Started:
		ctx.Subscribe(wire.Lobby)
		ctx.Tick(actors.Rhythm{Every: sweepEvery}, sweep{})
	case *wire.Play:
		l.onPlay(ctx, m)
	case *wire.Recall:
		l.announce(ctx, m.Player)
	case *wire.Leave:
		l.seating.Leave(m.Player, m.Battle)
	case *wire.Create:
		l.onCreate(ctx, m)
	case *wire.End:
		l.onEnd(ctx, m)
	case *wire.Report:
		l.onReport(ctx, m)
	case *wire.Ended:
		l.onEnded(ctx, m)
	case sweep:
		l.onSweep(ctx)
	}
}

// onPlay lists a new battle before it runs, so that the next player shares it.
func (l *lobby) onPlay(ctx *actors.Context, m *wire.Play) {
	b, refusal := l.plan(m.Game, m.Mode, 0)
	if refusal != nil {
		ctx.Publish(wire.Player(m.Player), &wire.Refused{Cause: *refusal})
		return
	}
	if _, seated := l.seating.QuickPlay(m.Player, b.Game, b.Mode, l.now()); !seated {
		b.ID = uuid.Must(uuid.NewV7()).String()
		l.seating.Add(b.Battle, []string{m.Player}, l.now())
		l.start(ctx, b)
	}
	l.announce(ctx, m.Player)
}

// announce tells a player of a seat held, once its battle can be joined.
func (l *lobby) announce(ctx *actors.Context, player string) {
	if seat, ok := l.seating.Recall(player, l.now()); ok && l.battles[seat.Battle].running {
		ctx.Publish(wire.Player(player), &wire.Seated{Seat: wire.Seat(seat)})
	}
}

func (l *lobby) start(ctx *actors.Context, b *battle) {
	l.battles[b.ID] = b
	ctx.Publish(wire.Node(l.Node), &wire.Start{Battle: b.ID, Game: b.Game, Mode: b.Mode, Seats: b.Seats, Seed: b.seed})
}

func (l *lobby) onCreate(ctx *actors.Context, m *wire.Create) {
	_, spent := l.spent[m.ID]
	switch b := l.battles[m.ID]; {
	case spent, b != nil && b.running:
		ctx.Publish(ctx.ReplyTo(), &wire.Done{})
	case b != nil:
		b.creators = append(b.creators, ctx.ReplyTo())
	default:
		b, err := l.planClosed(m)
		if err != nil {
			ctx.Publish(ctx.ReplyTo(), &wire.Done{Error: err.Error()})
			return
		}
		b.creators = []string{ctx.ReplyTo()}
		l.start(ctx, b)
	}
}

func (l *lobby) onEnd(ctx *actors.Context, m *wire.End) {
	b := l.battles[m.Battle]
	if b == nil {
		ctx.Publish(ctx.ReplyTo(), &wire.Done{})
		return
	}
	b.enders = append(b.enders, ctx.ReplyTo())
	ctx.Publish(wire.Battle(b.ID), m)
}

func (l *lobby) onReport(ctx *actors.Context, m *wire.Report) {
	b := l.battles[m.Battle]
	if b == nil || len(b.enders) > 0 {
		// It was given up for lost, or has missed its End.
		ctx.Publish(wire.Battle(m.Battle), &wire.End{Battle: m.Battle})
	}
	if b == nil {
		return
	}
	b.silent = 0
	if b.running {
		l.seating.Attend(b.ID, m.Connected, l.now())
		return
	}
	b.running = true
	if b.Closed { // Only now, so that a failed start costs no one a seat elsewhere.
		l.seating.Add(b.Battle, b.invited, l.now())
	}
	for _, player := range l.seating.Players(b.ID) {
		l.announce(ctx, player)
	}
	answer(ctx, b.creators, "")
	b.creators = nil
}

func (l *lobby) onEnded(ctx *actors.Context, m *wire.Ended) {
	b := l.battles[m.Battle]
	if b == nil {
		return
	}
	// The battle tells its players itself, but cannot reach those on their way in.
	var news any = &wire.Refused{Cause: protocol.Error{Code: protocol.ErrorUnavailable, Message: m.Message}}
	if b.running {
		news, l.spent[b.ID] = m, bornAt(uuid.MustParse(b.ID)).Add(maxIDAge)
	}
	for _, player := range l.seating.Players(b.ID) {
		ctx.Publish(wire.Player(player), news)
	}
	l.seating.Remove(b.ID)
	delete(l.battles, b.ID)
	answer(ctx, b.creators, "the battle did not start: "+m.Message)
	answer(ctx, b.enders, "")
}

func answer(ctx *actors.Context, waiting []string, failure string) {
	for _, subject := range waiting {
		ctx.Publish(subject, &wire.Done{Error: failure})
	}
}

func (l *lobby) onSweep(ctx *actors.Context) {
	for _, b := range l.battles {
		switch b.silent++; {
		case b.silent >= lostAfter:
			ctx.Log().Error().Str("battle", b.ID).Msg("gave up a battle that stopped reporting")
			l.onEnded(ctx, &wire.Ended{Ended: protocol.Ended{
				Battle: b.ID, Reason: protocol.EndedFailed, Message: "the battle stopped answering",
			}})
		case !b.running && b.silent > 1:
			l.start(ctx, b)
		}
	}
	now := time.Now()
	for id, until := range l.spent {
		if now.After(until) {
			delete(l.spent, id)
		}
	}
}

// Inspect implements actors.Inspector.
func (l *lobby) Inspect() any {
	return map[string]int{"battles": len(l.battles), "seats_held": l.seating.Held()}
}

package lobby

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// A planner checks a request for a battle against the active rules, and fills in its defaults. A plan
// changes nothing until it is started.
type planner struct {
	random random
	// rules is the node's active rules as of the last message, and queues are their ranked modes.
	rules  *rulestore.Active
	queues []*queue
}

// maxIDAge is how old the id in a wire.CreateBattle may be. An ended battle's last record is kept for
// longer than that, so a late repeat of the request cannot start the battle again.
const maxIDAge = time.Hour

// planFinite is planBattle for a battle that is made to order. It rejects a persistent mode, because
// such a battle would be kept for ever.
func (p *planner) planFinite(settings protocol.Play, seatCount int) (*battle, *protocol.Error) {
	b, rejection := p.planBattle(settings, seatCount)
	if rejection == nil && b.LapseDays > 0 {
		return nil, &protocol.Error{
			Code:    protocol.ErrorUnknownMode,
			Message: b.Mode + " is persistent, so the only way into it is to play it",
		}
	}
	return b, rejection
}

// planBattle returns a battle with everything but its id. A seatCount of 0 means the mode's own.
func (p *planner) planBattle(settings protocol.Play, seatCount int) (*battle, *protocol.Error) {
	if rejection := p.rules.Unavailable(settings.Game); rejection != nil {
		return nil, rejection
	}
	var names []string
	for i, version := range p.rules.Versions {
		name := p.rules.Games[i].Name
		rules := version.Rules
		names = append(names, name)
		if settings.Game != "" && settings.Game != name {
			continue
		}
		setup, rejection := resolveSetup(rules, settings, seatCount)
		if rejection != nil {
			return nil, rejection
		}
		absence := rules.Absence(setup.Mode)
		b := &battle{ListedBattle: lobbylog.ListedBattle{
			Battle: matchmaking.Battle{
				Game: name, Rules: version.Key, Mode: setup.Mode,
				Teams: setup.Teams, Seats: setup.Seats, Parameters: setup.Parameters,
				SeatHold: matchmaking.Millis(absence.GraceMillis), LapseDays: absence.LapseDays,
				AtStake: p.isAtStake(name, setup.Mode),
			},
			Seed: p.random.Uint64(),
		}}
		if rules.BringsItems(setup.Mode) {
			b.Format = battles.Format // An older node would play it without the items, if at all.
		}
		return b, nil
	}
	return nil, &protocol.Error{
		Code:    protocol.ErrorUnknownGame,
		Message: fmt.Sprintf("there is no game %.40q; choose from %s", settings.Game, strings.Join(names, ", ")),
	}
}

// checkPublicMode keeps players from choosing a hidden mode. Those are for quests and operators, and may
// be huge or endless.
func (p *planner) checkPublicMode(b *battle) *protocol.Error {
	isWanted := func(mode protocol.Mode) bool { return mode.Name == b.Mode }
	for _, game := range p.rules.Games {
		if game.Name == b.Game && slices.ContainsFunc(game.Modes, isWanted) {
			return nil
		}
	}
	return &protocol.Error{
		Code:    protocol.ErrorUnknownMode,
		Message: b.Mode + " is not among the modes that players may choose",
	}
}

func putsItemsAtStake(mode protocol.Mode) bool { return mode.Bring != nil && mode.Bring.AtStake }

// isAtStake reports whether the active rules put items at stake in a mode that players may choose.
func (p *planner) isAtStake(game, mode string) bool {
	for _, g := range p.rules.Games {
		i := slices.IndexFunc(g.Modes, func(m protocol.Mode) bool { return m.Name == mode })
		if g.Name == game && i >= 0 {
			return putsItemsAtStake(g.Modes[i])
		}
	}
	return false
}

// resolveSetup checks the mode, the parameters and the vehicle one at a time, so that the error's code
// says which of them is wrong.
func resolveSetup(rules *sim.Rules, settings protocol.Play, seatCount int) (sim.Setup, *protocol.Error) {
	reject := func(code string, err error) (sim.Setup, *protocol.Error) {
		return sim.Setup{}, &protocol.Error{Code: code, Message: err.Error()}
	}
	if _, err := rules.Resolve(sim.Setup{Mode: settings.Mode}); err != nil {
		return reject(protocol.ErrorUnknownMode, err)
	}
	setup, err := rules.Resolve(sim.Setup{Mode: settings.Mode, Parameters: settings.Parameters, Seats: seatCount})
	if err != nil {
		return reject(protocol.ErrorBadParameter, err)
	}
	if err := rules.CheckVehicle(setup.Mode, settings.Vehicle); err != nil {
		return reject(protocol.ErrorUnknownVehicle, err)
	}
	return setup, nil
}

// planClosed plans the battle that an operator asks for.
func (p *planner) planClosed(m *wire.CreateBattle, now time.Time) (*battle, error) {
	id, _ := uuid.Parse(m.ID)
	if !wire.IsID(m.ID) || id.Version() != 7 {
		return nil, fmt.Errorf("the battle id %.40q is not a UUIDv7 in lower case", m.ID)
	}
	if now.Sub(createdAt(id)).Abs() > maxIDAge {
		return nil, fmt.Errorf("the battle id %s is dated more than an hour from now; make a new one", m.ID)
	}
	b, rejection := p.planFinite(protocol.Play{Game: m.Game, Mode: m.Mode, Parameters: m.Parameters}, m.Seats)
	if rejection != nil {
		return nil, *rejection
	}
	entrants, err := placeEntrants(m, b.Battle)
	if err != nil {
		return nil, err
	}
	b.Terms.Entrants = entrants
	if b.Terms.HasData() {
		b.Format = battles.Format // An older node would drop the data.
		b.Parameters = matchmaking.WithDataMark(b.Parameters)
	}
	if m.Seed != nil {
		b.Seed = *m.Seed
	}
	b.ID = m.ID
	b.Closed = true
	b.PullsEntrants = true
	b.Terms.Trial = m.Trial
	return b, nil
}

func createdAt(id uuid.UUID) time.Time { return time.Unix(id.Time().UnixTime()) }

func badRequest(format string, args ...any) error {
	return protocol.Error{Code: protocol.ErrorBadRequest, Message: fmt.Sprintf(format, args...)}
}

func (p *planner) planDuel(game, mode string) (*battle, error) {
	b, rejection := p.planFinite(protocol.Play{Game: game, Mode: p.preferRanked(game, mode)}, 2)
	if rejection == nil {
		rejection = p.checkPublicMode(b)
	}
	if rejection != nil {
		return nil, *rejection
	}
	return b, nil
}

// findQueue returns the queue of a mode, or nil if the mode is not ranked. An empty game means the default
// one, and an empty mode means the game's first ranked one.
func (p *planner) findQueue(game, mode string) *queue {
	if game == "" {
		game = p.rules.Default
	}
	i := slices.IndexFunc(p.queues, func(q *queue) bool {
		return q.game == game && (mode == "" || q.mode.Name == mode)
	})
	if i < 0 {
		return nil
	}
	return p.queues[i]
}

// preferRanked replaces an empty mode with the game's first ranked one, if it has any.
func (p *planner) preferRanked(game, mode string) string {
	if q := p.findQueue(game, mode); q != nil {
		return q.mode.Name
	}
	return mode
}

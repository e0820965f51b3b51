package lobby

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// maxIDAge bounds how long an ended battle's last record must be kept for a late
// repeat of its Create not to bring it back.
const maxIDAge = time.Hour

// plan is planAny for a battle that somebody has made for themselves. That must end, or it would be kept for ever.
func (l *lobby) plan(wish protocol.Play, seatCount int) (*battle, *protocol.Error) {
	b, refusal := l.planAny(wish, seatCount)
	if refusal == nil && b.LapseDays > 0 {
		return nil, &protocol.Error{Code: protocol.ErrorUnknownMode, Message: b.Mode + " is persistent, so the only way into it is to play it"}
	}
	return b, refusal
}

// planAny fills in the defaults of a battle, all but its id, or says what is wrong.
func (l *lobby) planAny(wish protocol.Play, seatCount int) (*battle, *protocol.Error) {
	if refusal := l.shelf.Unavailable(wish.Game); refusal != nil {
		return nil, refusal
	}
	var names []string
	for i, edition := range l.shelf.Editions {
		name := l.shelf.Games[i].Name
		rules := edition.Rules
		names = append(names, name)
		if wish.Game != "" && wish.Game != name {
			continue
		}
		setup, refusal := resolve(rules, wish, seatCount)
		if refusal != nil {
			return nil, refusal
		}
		absence := rules.Absence(setup.Mode)
		return &battle{ListedBattle: persistence.ListedBattle{
			Battle: matchmaking.Battle{
				Game: name, Rules: edition.Key, Mode: setup.Mode, Teams: setup.Teams, Seats: setup.Seats, Parameters: setup.Parameters,
				SeatHold: matchmaking.Millis(absence.GraceMillis), LapseDays: absence.LapseDays,
			},
			Seed: rand.Uint64(),
		}}, nil
	}
	return nil, &protocol.Error{
		Code:    protocol.ErrorUnknownGame,
		Message: fmt.Sprintf("there is no game %.40q; choose from %s", wish.Game, strings.Join(names, ", ")),
	}
}

// checkListed keeps players from choosing a hidden mode, which is a quest's or an operator's and may be huge or endless.
func (l *lobby) checkListed(b *battle) *protocol.Error {
	for _, game := range l.shelf.Games {
		if game.Name == b.Game && slices.ContainsFunc(game.Modes, func(mode protocol.Mode) bool { return mode.Name == b.Mode }) {
			return nil
		}
	}
	return &protocol.Error{Code: protocol.ErrorUnknownMode, Message: b.Mode + " is not among the modes that players may choose"}
}

// resolve takes a wish part by part, so that a refusal's code says which is at fault.
func resolve(rules *sim.Rules, wish protocol.Play, seatCount int) (sim.Setup, *protocol.Error) {
	refuse := func(code string, err error) (sim.Setup, *protocol.Error) {
		return sim.Setup{}, &protocol.Error{Code: code, Message: err.Error()}
	}
	if _, err := rules.Resolve(sim.Setup{Mode: wish.Mode}); err != nil {
		return refuse(protocol.ErrorUnknownMode, err)
	}
	setup, err := rules.Resolve(sim.Setup{Mode: wish.Mode, Parameters: wish.Parameters, Seats: seatCount})
	if err != nil {
		return refuse(protocol.ErrorBadParameter, err)
	}
	if err := rules.CheckVehicle(setup.Mode, wish.Vehicle); err != nil {
		return refuse(protocol.ErrorUnknownVehicle, err)
	}
	return setup, nil
}

func (l *lobby) planClosed(m *wire.CreateBattle) (*battle, error) {
	id, _ := uuid.Parse(m.ID)
	if !wire.IsID(m.ID) || id.Version() != 7 {
		return nil, fmt.Errorf("the battle id %.40q is not a UUIDv7 in lower case", m.ID)
	}
	if time.Since(bornAt(id)).Abs() > maxIDAge {
		return nil, fmt.Errorf("the battle id %s is dated more than an hour from now; make a new one", m.ID)
	}
	b, refusal := l.plan(protocol.Play{Game: m.Game, Mode: m.Mode, Parameters: m.Parameters}, m.Seats)
	if refusal != nil {
		return nil, *refusal
	}
	if len(m.Players) > b.Seats {
		return nil, badRequest("%d players do not fit in %d seats", len(m.Players), b.Seats)
	}
	for i, player := range m.Players {
		if !wire.IsID(player) {
			return nil, fmt.Errorf("%.40q is not a player id", player)
		}
		if slices.Contains(m.Players[:i], player) {
			return nil, badRequest("the player %s is listed twice", player)
		}
		b.Terms.Entrants = append(b.Terms.Entrants, matchmaking.Entrant{Player: player, Seat: i})
	}
	if m.Seed != nil {
		b.Seed = *m.Seed
	}
	b.ID = m.ID
	b.Closed = true
	b.Summons = true
	b.Terms.Trial = m.Trial
	return b, nil
}

func bornAt(id uuid.UUID) time.Time { return time.Unix(id.Time().UnixTime()) }

func badRequest(format string, args ...any) error {
	return protocol.Error{Code: protocol.ErrorBadRequest, Message: fmt.Sprintf(format, args...)}
}

package host

import (
	"context"
	"encoding/json"
	"time"

	"github.com/fogline/fogline/internal/operator"
)

// A Battle asks for a battle between named players. Bots take the other seats.
type Battle struct {
	// Key is required, and stands for this one battle for ever, among all players.
	Key string
	// Game and Mode default to the first listed.
	Game, Mode string
	// Parameters are the mode's, and every player sees them.
	Parameters map[string]string
	// Seats is the size of the battle, or 0 for the mode's own.
	Seats   int
	Players []Entrant
}

// An Entrant is one of a battle's players.
type Entrant struct {
	Player string
	// Team, if not nil, is the team to seat them on. Otherwise the players alternate between the teams.
	Team *int
	// Data, if not nil, reaches the world as JSON, through sim.World.SeatData. No client is sent it.
	Data any
}

// StartBattle starts a battle, once for its key, and returns its id when it runs. The players leave any
// other battle and are not asked, so a [PlayerRequest] must not let its caller name just anybody.
func (api *API) StartBattle(ctx context.Context, b Battle) (id string, err error) {
	key, err := ownKey(b.Key)
	if err != nil {
		return "", err
	}
	request := operator.BattleRequest{
		Key: key, Game: b.Game, Mode: b.Mode, Parameters: b.Parameters, Seats: b.Seats,
		Teams: map[string]int{}, Data: map[string]json.RawMessage{},
	}
	for _, entrant := range b.Players {
		request.Players = append(request.Players, entrant.Player)
		if entrant.Team != nil {
			request.Teams[entrant.Player] = *entrant.Team
		}
		if entrant.Data != nil {
			if request.Data[entrant.Player], err = json.Marshal(entrant.Data); err != nil {
				return "", err
			}
		}
	}
	started, err := api.service.RequestBattle(ctx, request)
	return started.ID, err
}

// A Result is how a battle ended or, if one seat was settled while it went on, how it ended for that player.
// It leaves out players whose accounts have been deleted, so that they cannot make a hook fail for ever.
type Result struct {
	// Key is the same for every delivery of this result, and differs from that of any other.
	Key        string
	Battle     string
	Game, Mode string
	Ended      time.Time
	// Reason is that of a [protocol.Ended]. A battle that was stopped or has failed has a result too.
	Reason string
	Rated  bool
	// Winner is a team, or -1 for a draw. It is nil unless the battle was played to its end.
	Winner *int
	// Scores has each team's score.
	Scores  []int32
	Players []Participant
	// Leavers are those who left an open battle early.
	Leavers []Participant
}

// A Participant is one player in a [Result].
type Participant struct {
	Player     string
	Seat, Team int
	// Outcome is [protocol.OutcomeWin] or another outcome, or "" if the battle gave the player none.
	Outcome    string
	Statistics map[string]int32
	// Brought has the items that they took into the battle, and Kept those that they took home.
	Brought, Kept map[string]int64
}

func newResult(r operator.Result) Result {
	return Result{
		Key: r.Key, Battle: r.Battle, Game: r.Game, Mode: r.Mode, Ended: r.Ended, Reason: r.Reason,
		Rated: r.Rated, Winner: r.Winner, Scores: r.Scores,
		Players: newParticipants(r.Players), Leavers: newParticipants(r.Leavers),
	}
}

func newParticipants(listed []operator.Participant) (participants []Participant) {
	for _, p := range listed {
		participants = append(participants, Participant{
			Player: p.ID, Seat: p.Seat, Team: p.Team, Outcome: p.Outcome, Statistics: p.Statistics,
			Brought: p.Brought, Kept: p.Kept,
		})
	}
	return participants
}

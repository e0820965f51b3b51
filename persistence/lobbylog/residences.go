package lobbylog

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// A Residence is a seat that a persistent battle keeps for a player, as an export of their account shows it.
type Residence struct {
	Game string `json:"game"`
	Mode string `json:"mode"`
	// World is the id of the battle, or of its world's first zone, and Battle that of the zone which the player is in.
	World    string `json:"world"`
	Battle   string `json:"battle"`
	Seat     int    `json:"seat"`
	LastSeen string `json:"last_seen"`
}

// retryIfTrimmed allows for the lobby writing a checkpoint, and so trimming its log, during a read.
var retryIfTrimmed = retry.Policy{
	MaxAttempts: 5,
	Retryable: func(err error) bool {
		return errors.Is(err, fencedlog.ErrFenced) || errors.Is(err, fencedlog.ErrDamaged)
	},
}

// ResidencesOf reads a player's residences from the lobby's log, by the id of the world.
func ResidencesOf(ctx context.Context, log *fencedlog.Log, player string) ([]Residence, error) {
	var changes []Change
	err := retryIfTrimmed.Do(ctx, func(ctx context.Context) (err error) {
		changes, err = readCurrent(ctx, log)
		return err
	})
	type worldSeat struct {
		world  string
		number int
	}
	battles := map[string]*ListedBattle{}
	residents := map[worldSeat]*matchmaking.Resident{}
	for _, change := range changes {
		switch {
		case change.Battle != nil:
			battles[change.Battle.ID] = change.Battle
		case change.Resident != nil:
			residents[worldSeat{change.Resident.Battle, change.Resident.Number}] = change.Resident
		case change.Gone != "":
			delete(battles, change.Gone)
		}
	}
	residences := []Residence{}
	for _, resident := range residents {
		if world := battles[resident.Battle]; world != nil && resident.Player == player {
			residences = append(residences, Residence{
				Game: world.Game, Mode: world.Mode, World: world.ID, Battle: resident.Where(), Seat: resident.Number,
				LastSeen: time.Unix(0, 0).UTC().AddDate(0, 0, int(resident.LastSeen)).Format(time.DateOnly),
			})
		}
	}
	slices.SortFunc(residences, func(a, b Residence) int { return cmp.Compare(a.World, b.World) })
	return residences, err
}

// readCurrent returns the changes that build the lobby's state, without claiming its log.
func readCurrent(ctx context.Context, log *fencedlog.Log) ([]Change, error) {
	last, err := log.Last(ctx)
	if err != nil || last == nil {
		return nil, err
	}
	var history []*fencedlog.Record
	if last.Kind != fencedlog.Checkpoint {
		if history, err = log.History(ctx, last); err != nil {
			return nil, err
		}
	}
	return Changes(append(history, last))
}

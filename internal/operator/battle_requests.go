package operator

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// A BattleRequest is a backend's request for a battle between named players.
// A hash of its JSON is stored with its key, so the fields must keep their names and order.
type BattleRequest struct {
	// Key is an idempotency key. It stands for this battle for ever.
	Key        string            `json:"key"`
	Game       string            `json:"game,omitempty"`
	Mode       string            `json:"mode,omitempty"`
	Parameters map[string]string `json:"parameters,omitempty"`
	Seats      int               `json:"seats,omitempty"`
	// Players are in order of seat. Each is given as for [Service.Account].
	Players []string `json:"players"`
	// Teams and Data are by the entries of Players. A player with a team gets one of its seats instead.
	Teams map[string]int `json:"teams,omitempty"`
	// Data reaches the world as the private data of the player's seat.
	Data map[string]json.RawMessage `json:"data,omitempty"`
}

// A RequestedBattle is the battle that a request's key stands for.
type RequestedBattle struct {
	ID string `json:"id"`
	// Repeat is set if an earlier request with the same key had already started it.
	Repeat bool `json:"repeat"`
}

const (
	maxRequestedPlayers = 256
	// battleRetryWindow is how long a request whose battle did not start can be retried. It stays
	// under an hour because the lobby rejects battle ids that are older than that.
	battleRetryWindow = 55 * time.Minute
)

// RequestBattle starts a battle between named players, once for each key, and returns when it runs.
func (s *Service) RequestBattle(ctx context.Context, request BattleRequest) (RequestedBattle, error) {
	if err := s.caller.Require(ScopeCreateBattles); err != nil {
		return RequestedBattle{}, err
	}
	if err := checkIdempotencyKey(request.Key); err != nil {
		return RequestedBattle{}, err
	}
	if len(request.Players) == 0 || len(request.Players) > maxRequestedPlayers {
		return RequestedBattle{}, reject(protocol.ErrorBadRequest,
			"a battle takes 1 to %d players", maxRequestedPlayers)
	}
	entrants, err := lineup{request.Players, request.Teams, request.Data}.entrants()
	if err != nil {
		return RequestedBattle{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return RequestedBattle{}, err
	}

	// The key is tied to a battle id before the battle starts, so that a retry cannot start a second one.
	battle := wire.CreateBattle{
		Game: request.Game, Mode: request.Mode, Parameters: request.Parameters, Seats: request.Seats,
	}
	document := store.Battles.CreateRequest(request.Key)
	reservation, err := document.Change(ctx, func(stored *battles.CreateRequest) error {
		err := reserveBattleID(stored, request)
		if err == nil && !stored.Started { // Once it has started, its players may have changed their names.
			battle.Players, err = findUnbannedAccounts(ctx, store, request.Players)
		}
		return err
	})
	if err != nil {
		return RequestedBattle{}, err
	}
	if reservation.Started {
		return RequestedBattle{ID: reservation.Battle, Repeat: true}, nil
	}

	battle.ID = reservation.Battle
	detail := fmt.Sprintf("id=%s key=%q players=%s", battle.ID, request.Key, strings.Join(battle.Players, ","))
	battle.SetPlayers(battle.Players, entrants)
	started, err := audited(ctx, s, change{action: "battle create", detail: detail}, func() (RequestedBattle, error) {
		return RequestedBattle{ID: battle.ID}, lobby.Create(ctx, s.config.Bus, battle)
	})
	if err != nil {
		return RequestedBattle{}, handleFailedStart(ctx, document, battle.ID, err)
	}
	reservation.Started = true
	_, err = document.Change(ctx, func(stored *battles.CreateRequest) error {
		*stored = reservation
		return nil
	})
	return started, err
}

// reserveBattleID gives an unused key a battle id. For a used key it checks that the request is a valid retry.
func reserveBattleID(stored *battles.CreateRequest, request BattleRequest) error {
	digest := sha256.Sum256(fencedlog.EncodeJSON(request))
	switch {
	case stored.Battle == "":
		*stored = battles.CreateRequest{Battle: newBattleID(), Digest: digest[:], Made: time.Now()}
	case !bytes.Equal(stored.Digest, digest[:]):
		return reject(ErrorConflict, "the key %.60q was used for another battle, %s", request.Key, stored.Battle)
	case !stored.Started && time.Since(stored.Made) > battleRetryWindow:
		return reject(ErrorConflict,
			"the battle %s of that key was not seen to start, and no longer can; use a new key", stored.Battle)
	}
	return nil
}

// handleFailedStart returns the error for the caller. If the lobby found the request itself invalid,
// no battle exists, so it also frees the key for a corrected request.
func handleFailedStart(
	ctx context.Context, document fencedlog.Document[battles.CreateRequest], battleID string, failure error,
) error {
	if _, rejected := errors.AsType[actors.Rejection](failure); !rejected {
		return failure
	}
	reason, _ := errors.AsType[protocol.Error](failure)
	if reason.Code == "" || reason.Code == protocol.ErrorUnavailable {
		return reject(protocol.ErrorUnavailable, "%v", failure)
	}
	isUnused := func(stored battles.CreateRequest) bool { return stored.Battle == battleID && !stored.Started }
	return errors.Join(reason, document.RemoveIf(ctx, isUnused))
}

// findUnbannedAccounts returns the players' account ids. It fails if any of them is banned.
func findUnbannedAccounts(ctx context.Context, store *persistence.Store, players []string) ([]string, error) {
	var ids []string
	for _, who := range players {
		account, err := findAccount(ctx, store, who)
		if err != nil {
			return nil, err
		}
		if account.Banned(time.Now()) {
			return nil, reject(protocol.ErrorBanned, "the player %s is banned", account.ID)
		}
		ids = append(ids, account.ID)
	}
	return ids, nil
}

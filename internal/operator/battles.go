package operator

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// A BattleRequest asks for a battle of named players.
type BattleRequest struct {
	// Key makes a repeat harmless, for ever.
	Key        string            `json:"key"`
	Game       string            `json:"game,omitempty"`
	Mode       string            `json:"mode,omitempty"`
	Parameters map[string]string `json:"parameters,omitempty"`
	Seats      int               `json:"seats,omitempty"`
	// Players are in order of seat, each as Find takes it.
	Players []string `json:"players"`
}

const (
	maxNamedPlayers = 256
	// orderLife is within the hour for which the lobby takes a battle's id.
	orderLife = 55 * time.Minute
)

// StartBattle returns the id of the battle that a request's key stands for, once that has started.
func (o Office) StartBattle(ctx context.Context, request BattleRequest) (id string, repeat bool, err error) {
	if err := checkKey(request.Key); err != nil {
		return "", false, err
	}
	if len(request.Players) == 0 || len(request.Players) > maxNamedPlayers {
		return "", false, refuse(protocol.ErrorBadRequest, "a battle takes 1 to %d players", maxNamedPlayers)
	}
	digest := sha256.Sum256(fencedlog.EncodeJSON(request))
	battle := lobby.Battle{Game: request.Game, Mode: request.Mode, Parameters: request.Parameters, Seats: request.Seats}
	document := o.Store.Battles.CreateRequest(request.Key)
	order, err := document.Change(ctx, func(order *battles.CreateRequest) (err error) {
		switch {
		case order.Battle == "":
			*order = battles.CreateRequest{Battle: uuid.Must(uuid.NewV7()).String(), Digest: digest[:], Made: time.Now()}
		case !bytes.Equal(order.Digest, digest[:]):
			return refuse(ErrorConflict, "the key %.60q was used for another battle, %s", request.Key, order.Battle)
		case order.Started:
			return nil // Its players may have other names by now.
		case time.Since(order.Made) > orderLife:
			return refuse(ErrorConflict, "the battle %s of that key was not seen to start, and no longer can; use a new key", order.Battle)
		}
		battle.Players, err = o.findPlayers(ctx, request.Players)
		return err
	})
	if err != nil || order.Started {
		return order.Battle, true, err
	}

	battle.ID = order.Battle
	detail := fmt.Sprintf("id=%s key=%q players=%s", battle.ID, request.Key, strings.Join(battle.Players, ","))
	err = o.audited(ctx, "battle create", "", detail, func() error { return lobby.Create(ctx, o.Bus, battle) })
	refusal, _ := errors.AsType[protocol.Error](err)
	if _, refused := errors.AsType[actors.Rejection](err); refused && refusal.Code != "" && refusal.Code != protocol.ErrorUnavailable {
		// The request itself is at fault, so no battle exists, and a mended one may have the key.
		return "", false, errors.Join(refusal, document.RemoveIf(ctx, func(o battles.CreateRequest) bool { return o.Battle == battle.ID && !o.Started }))
	} else if refused {
		return "", false, refuse(protocol.ErrorUnavailable, "%v", err)
	} else if err != nil {
		return "", false, err
	}
	order.Started = true
	_, err = document.Change(ctx, func(stored *battles.CreateRequest) error { *stored = order; return nil })
	return battle.ID, false, err
}

func (o Office) findPlayers(ctx context.Context, players []string) (ids []string, err error) {
	for _, who := range players {
		account, err := o.Find(ctx, who)
		if err != nil {
			return nil, err
		}
		if account.Banned(time.Now()) {
			return nil, refuse(protocol.ErrorBanned, "the player %s is banned", account.ID)
		}
		ids = append(ids, account.ID)
	}
	return ids, nil
}

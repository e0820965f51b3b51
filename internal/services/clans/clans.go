// Package clans handles the requests about clans. The rules are in internal/clan and the storage in
// persistence/clans, so a handler only checks its arguments, makes one change, and tells those whom it
// concerns. Start at Register. The changes are in changes.go, and what players see in views.go.
package clans

import (
	"context"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/services/chat"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	clanstore "github.com/fogline/fogline/persistence/clans"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// Config is what the service needs.
type Config struct {
	Bus   *actors.Bus
	Store *persistence.Store
	Names *names.Cache
	// ChatChecks apply to a message of the day as they do to chat.
	ChatChecks chat.Checks
	Limits     ratelimit.PlayerLimits
	// ActiveRules has the word list.
	ActiveRules func() *rulestore.Active
}

type service struct {
	Config
	// foundings is low, because each clan leaves a record for good.
	foundings *ratelimit.Throttle
}

// Register adds the service's handlers to a router.
func Register(r *router.Router, config Config) {
	s := service{Config: config, foundings: ratelimit.New("new clans", 5, 10*time.Minute)}
	reads := ratelimit.New("requests for clans", 60, 500*time.Millisecond).Spend
	router.Handle(r, s.getRepairedStatus, reads)
	router.Handle(r, s.getClan, reads)
	router.Handle(r, s.search, reads)

	changes := ratelimit.New("changes to clans", 60, 2*time.Second).Spend
	handleChange(s, r, s.create, changes)
	handleChange(s, r, s.join, changes)
	handleChange(s, r, s.decline, changes)
	handleChange(s, r, s.leave, changes)
	handleChange(s, r, s.invite, config.Limits.SpendInvitation)
	handleChange(s, r, s.remove, changes)
	handleChange(s, r, s.promote, changes)
	handleChange(s, r, s.edit, changes)
	handleChange(s, r, s.disband, changes)
}

// handleChange adds the handler of a request that is answered with the caller's new status.
func handleChange[A protocol.Op[protocol.ClanStatus]](
	s service, r *router.Router, change func(context.Context, player.Caller, A) error, limit router.Limit,
) {
	router.Handle(r, func(ctx context.Context, caller player.Caller, args A) (none protocol.ClanStatus, err error) {
		if err := change(ctx, caller, args); err != nil {
			return none, err
		}
		return s.getStatus(ctx, caller, protocol.GetClanStatus{})
	}, limit)
}

// clanOf returns the caller's clan, or rejects a caller who has none.
func (s service) clanOf(ctx context.Context, caller player.Caller) (*clan.Clan, error) {
	own, err := s.Store.Clans.Of(ctx, caller.ID)
	if own == nil && err == nil {
		return nil, clanstore.ErrNoClan
	}
	return own, err
}

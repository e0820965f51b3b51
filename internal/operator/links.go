package operator

import (
	"context"
	"errors"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/gateway/site"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/protocol"
)

// These bound how long a link can be opened.
const (
	MinLinkLife = time.Second
	MaxLinkLife = 24 * time.Hour
)

// A Link shows a battle in the browser, live or as a replay. Whoever has it watches as an operator.
type Link struct {
	BattleID string `json:"id"`
	Ticket   string `json:"ticket"`
	URL      string `json:"url"`
}

// TicketURL returns the address at which the stock client on a page opens a viewer's ticket.
// The ticket goes in the fragment, which browsers do not send, so it reaches no server's log.
func TicketURL(page, ticket string) string { return page + "/#ticket=" + ticket }

// CreateLink returns a link to a battle, which can be opened for the time given by life.
func (s *Service) CreateLink(ctx context.Context, battleID string, life time.Duration) (Link, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return Link{}, err
	}
	if life < MinLinkLife || life > MaxLinkLife {
		return Link{}, reject(protocol.ErrorBadRequest, "a link lasts from %s to %s", MinLinkLife, MaxLinkLife)
	}
	order := clusterOrder("battle link", arg("battle", battleID), arg("for", life))
	return audited(ctx, s, order, func() (Link, error) {
		battle, err := s.findStoredBattle(ctx, battleID)
		if err != nil {
			return Link{}, err
		}
		gateway, err := s.findGatewayURL(ctx)
		if err != nil {
			return Link{}, err
		}
		key, err := battle.store.Credentials.TokenKey(ctx)
		if err != nil {
			return Link{}, err
		}
		generation, err := battle.store.Credentials.LinkGeneration().Read(ctx)
		if err != nil {
			return Link{}, err
		}
		ticket := auth.Key(key).SignTicket(auth.Ticket{Battle: battle.id, Operator: true, Generation: generation}, life)
		// The link opens the stock client, because a studio's own client may not support tickets.
		return Link{BattleID: battle.id, Ticket: ticket, URL: TicketURL(gateway+site.StockPath, ticket)}, nil
	})
}

func (s *Service) findGatewayURL(ctx context.Context) (string, error) {
	cluster, err := s.survey(ctx, wire.NodeQuery{})
	if err != nil {
		return "", err
	}
	for _, node := range cluster.Nodes() {
		if node.URL != "" && node.State != wire.NodeDown {
			return node.URL, nil
		}
	}
	return "", errors.New("no node with the gateway role answers")
}

// RevokedLinks is the result of RevokeLinks.
type RevokedLinks struct {
	Revoked bool `json:"revoked"`
}

// RevokeLinks revokes every link made so far, to every battle, and disconnects those who watch through one.
func (s *Service) RevokeLinks(ctx context.Context) (RevokedLinks, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return RevokedLinks{}, err
	}
	return audited(ctx, s, clusterOrder("battle unlink"), func() (RevokedLinks, error) {
		store, err := s.openStore(ctx)
		if err == nil {
			err = store.Credentials.RevokeLinks(ctx, time.Now())
		}
		return RevokedLinks{Revoked: err == nil}, err
	})
}

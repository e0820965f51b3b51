package cli

import (
	"context"
	"errors"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/gateway/site"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/persistence"
)

type battleLinkCmd struct {
	battleArg
	For time.Duration `default:"10m" help:"How long the link can be opened, up to 24h (${default})."`
}

// Validate is called by kong.
func (cmd *battleLinkCmd) Validate() error {
	if cmd.For < time.Second || cmd.For > 24*time.Hour {
		return errors.New("--for must be from 1s to 24h")
	}
	return nil
}

func (cmd *battleLinkCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		battle, err := c.loggedBattle(ctx, cmd.Battle)
		if err != nil {
			return err
		}
		gateway, err := c.gatewayURL(ctx)
		if err != nil {
			return err
		}
		key, err := battle.store.Credentials.TokenKey(ctx)
		if err != nil {
			return err
		}
		generation, err := battle.store.Credentials.LinkGeneration().Read(ctx)
		if err != nil {
			return err
		}
		ticket := auth.Key(key).SignTicket(auth.Ticket{Battle: battle.id, Operator: true, Generation: generation}, cmd.For)
		link := ticketLink(gateway+site.StockPath, ticket) // A studio's own client may know nothing of tickets.
		return c.report(object{"id": battle.id, "url": link, "ticket": ticket}, "%s", link)
	})
}

type battleUnlinkCmd struct{}

func (*battleUnlinkCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		store, err := persistence.OpenExisting(ctx, c.conn)
		if err != nil {
			return err
		}
		if err := store.Credentials.RevokeLinks(ctx, time.Now()); err != nil {
			return err
		}
		return c.report(object{"revoked": true}, "revoked every link so far")
	})
}

func (c *console) gatewayURL(ctx context.Context) (string, error) {
	cluster, err := c.survey(ctx, node.Detail{})
	if err != nil {
		return "", err
	}
	for _, census := range cluster {
		if census.Node.URL != "" && census.Node.State != node.Down {
			return census.Node.URL, nil
		}
	}
	return "", errors.New("no node with the gateway role answers")
}

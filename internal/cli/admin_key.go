package cli

import (
	"context"
	"strings"
	"time"

	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence/credentials"
)

type adminKeyCmd struct {
	Create keyCreateCmd `cmd:"" help:"Make a key for the HTTP API, and print it. It is never shown again."`
	List   keyListCmd   `cmd:"" help:"List the API keys."`
	Revoke keyRevokeCmd `cmd:"" help:"End an API key."`
}

type keyCreateCmd struct {
	Name   string   `arg:"" help:"What it is for."`
	Scopes []string `required:"" placeholder:"SCOPE" help:"Some of accounts:read, accounts:credit, battles:create and results:read."`
}

func (cmd *keyCreateCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		key, text, err := office.CreateKey(ctx, cmd.Name, cmd.Scopes)
		if err != nil {
			return err
		}
		return c.report(struct {
			credentials.APIKey
			Key string `json:"key"`
		}{key, text}, "%s", text)
	})
}

type keyListCmd struct{}

var keyTable = admin.Table[credentials.APIKey]{Heading: "ID SCOPES CREATED REVOKED NAME", Cells: func(k credentials.APIKey) []any {
	revoked := ""
	if !k.Revoked.IsZero() {
		revoked = k.Revoked.Format(time.DateOnly)
	}
	return []any{k.ID, strings.Join(k.Scopes, ","), k.Created.Format(time.DateOnly), revoked, k.Name}
}}

func (*keyListCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		keys, err := office.Keys(ctx)
		if err != nil {
			return err
		}
		return list(c, keyTable, keys)
	})
}

type keyRevokeCmd struct {
	ID string `arg:"" help:"The key's id."`
}

func (cmd *keyRevokeCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		if err := office.RevokeKey(ctx, cmd.ID); err != nil {
			return err
		}
		return c.report(object{"id": cmd.ID}, "revoked %s", cmd.ID)
	})
}

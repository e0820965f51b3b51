package cli

import (
	"context"
	"strings"
	"time"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence/credentials"
)

type adminKeyCmd struct {
	Create keyCreateCmd `cmd:"" help:"Make a key for the HTTP API, and print it. It is never shown again."`
	List   keyListCmd   `cmd:"" help:"List the API keys."`
	Revoke keyRevokeCmd `cmd:"" help:"Revoke an API key. Every node rejects it from the next request on."`
}

type keyCreateCmd struct {
	prints[operator.CreatedKey]
	Name   string   `arg:"" help:"What the key is for, in up to 60 bytes."`
	Scopes []string `required:"" placeholder:"SCOPE" help:"Any of accounts:read, accounts:credit, battles:create, results:read, scores:read, scores:submit, requests:call, documents:read, documents:write and inbox:send."`
}

func (cmd *keyCreateCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	key, err := service.CreateKey(ctx, cmd.Name, cmd.Scopes)
	if err != nil {
		return err
	}
	return cmd.report(out, key, "%s", key.Secret)
}

type keyListCmd struct {
	lists[credentials.APIKey]
}

func (*keyListCmd) Help() string {
	return "Revoked keys stay in the list. A key's hash is never printed."
}

var keyTable = display.Table[credentials.APIKey]{
	Heading: "ID SCOPES CREATED REVOKED NAME",
	Cells: func(key credentials.APIKey) []any {
		revoked := display.OnlyIf(!key.Revoked.IsZero(), key.Revoked.Format(time.DateOnly))
		return []any{key.ID, strings.Join(key.Scopes, ","), key.Created.Format(time.DateOnly), revoked, key.Name}
	},
}

func (cmd *keyListCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	keys, err := service.Keys(ctx)
	if err != nil {
		return err
	}
	return cmd.list(out, keyTable, keys)
}

type keyRevokeCmd struct {
	prints[operator.RevokedKey]
	ID string `arg:"" help:"The key's id, from 'key list'."`
}

func (cmd *keyRevokeCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	key, err := service.RevokeKey(ctx, cmd.ID)
	if err != nil {
		return err
	}
	return cmd.report(out, key, "revoked %s", key.ID)
}

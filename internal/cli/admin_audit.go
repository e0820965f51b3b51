package cli

import (
	"context"
	"errors"
	"time"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence/audit"
)

type adminAuditCmd struct {
	lists[audit.Entry]
	Since   time.Duration `default:"168h" help:"How far back to go."`
	Account *string       `placeholder:"ID" help:"List only the changes to this account. A deleted account's id works too."`
}

var auditTable = display.Table[audit.Entry]{
	Heading: "TIME BY ACTION PLAYER OUTCOME DETAIL",
	Cells: func(e audit.Entry) []any {
		return []any{e.Time.UTC().Format(time.RFC3339), e.By, e.Action, e.Player, e.Outcome, e.Detail}
	},
}

func (*adminAuditCmd) Help() string {
	return "An outcome is done, failed, or unknown if the caller was cut off before it could record one."
}

func (cmd *adminAuditCmd) Validate() error {
	if cmd.Since <= 0 {
		return errors.New("--since must be above zero")
	}
	return nil
}

func (cmd *adminAuditCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	entries, err := service.AuditLog(ctx, operator.AuditQuery{Since: time.Now().Add(-cmd.Since), Account: cmd.Account})
	if err != nil {
		return err
	}
	return cmd.list(out, auditTable, entries)
}

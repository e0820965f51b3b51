package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/user"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/audit"
)

type adminAuditCmd struct {
	Since   time.Duration `default:"168h" help:"How far back to go (${default})."`
	Account *string       `placeholder:"ID" help:"List only the changes to this account, which may be a deleted one's id."`
}

var auditTable = admin.Table[audit.Entry]{Heading: "TIME BY ACTION PLAYER OUTCOME DETAIL", Cells: func(d audit.Entry) []any {
	return []any{d.Time.UTC().Format(time.RFC3339), d.By, d.Action, d.Player, d.Outcome, d.Detail}
}}

// Validate is called by kong.
func (cmd *adminAuditCmd) Validate() error {
	if cmd.Since <= 0 {
		return errors.New("--since must be above zero")
	}
	return nil
}

func (cmd *adminAuditCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		if cmd.Account != nil && uuid.Validate(*cmd.Account) != nil {
			account, err := office.Find(ctx, *cmd.Account)
			if err != nil {
				return err
			}
			cmd.Account = &account.ID
		}
		deeds, err := cmd.deeds(ctx, office.Store)
		if err != nil {
			return err
		}
		return list(c, auditTable, deeds)
	})
}

func (cmd *adminAuditCmd) deeds(ctx context.Context, store *persistence.Store) ([]audit.Entry, error) {
	since := time.Now().Add(-cmd.Since)
	if cmd.Account == nil {
		return store.Audit.Since(ctx, since, func(audit.Entry) bool { return true })
	}
	deeds, err := store.Audit.OfPlayer(ctx, strings.ToLower(*cmd.Account))
	return slices.DeleteFunc(deeds, func(d audit.Entry) bool { return d.Time.Before(since) }), err
}

// by is the operator's own word, as all who have the cluster secret are trusted alike.
func (a *adminCmd) by() string {
	if a.Operator != "" {
		return "admin:" + a.Operator
	}
	name := fmt.Sprint(os.Getuid())
	if u, err := user.Current(); err == nil {
		name = u.Username
	}
	host, _ := os.Hostname() // The name alone will do.
	return "admin:" + name + "@" + host
}

// AfterApply is called by kong. It notes the order of a verb that is tagged `audit`, with that verb's own arguments.
func (a *adminCmd) AfterApply(line *kong.Context) error {
	verb := line.Selected()
	if verb == nil || !verb.Tag.Has("audit") {
		return nil
	}
	var details []string
	values := verb.Positional
	for _, flag := range verb.Flags {
		values = append(values[:len(values):len(values)], flag.Value)
	}
	for _, value := range values {
		if !value.Target.IsZero() {
			details = append(details, fmt.Sprintf("%s=%.500q", value.Name, fmt.Sprint(reflect.Indirect(value.Target))))
		}
	}
	a.order = &audit.Entry{By: a.by(), Action: strings.TrimPrefix(verb.Path(), "admin "), Detail: strings.Join(details, " ")}
	return nil
}

// auditPatience is short, because orders such as drain are most needed while storage is in trouble.
const auditPatience = 3 * time.Second

// logOrder writes the audit log's entry, if this command has one, and goes on without if it must.
func (a *adminCmd) logOrder(ctx context.Context, c *console) (conclude func(error)) {
	if a.order == nil {
		return func(error) {}
	}
	ctx, cancel := context.WithTimeout(ctx, auditPatience)
	defer cancel()
	store, err := persistence.OpenExisting(ctx, c.conn)
	if err == nil {
		conclude, err = store.Audit.Begin(ctx, *a.order)
	}
	if err != nil {
		c.warn("this order is not in the audit log: %v", err)
		return func(error) {}
	}
	return conclude
}

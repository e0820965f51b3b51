// Package operator is what operators and a studio's backend may do to
// accounts, keys and battles. Every change is in the audit log before it is made.
package operator

import (
	"context"
	"fmt"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/audit"
	"github.com/fogline/fogline/protocol"
)

// An Office works for one operator or API key. Its refusals are of the type protocol.Error.
type Office struct {
	Store *persistence.Store
	Bus   *actors.Bus
	By    string
}

// ErrorConflict is the code for a key that was used for another request.
const ErrorConflict = "conflict"

const maxKey = 200

func refuse(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func checkKey(key string) error {
	if key == "" || len(key) > maxKey {
		return refuse(protocol.ErrorBadRequest, "the key that makes a repeat harmless needs 1 to %d bytes", maxKey)
	}
	return nil
}

func (o Office) audited(ctx context.Context, action, player, detail string, change func() error) error {
	conclude, err := o.Store.Audit.Begin(ctx, audit.Entry{By: o.By, Action: action, Player: player, Detail: detail})
	if err != nil {
		return fmt.Errorf("nothing was changed, since the audit log cannot be written: %w", err)
	}
	err = change()
	conclude(err)
	return err
}

package operator

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/persistence/audit"
)

// A change describes, for the audit log, what a verb is about to do.
type change struct {
	action string
	// accountID is set if the change is to an account. The log outlives accounts, so it must never hold a name.
	accountID string
	detail    string
	// bestEffort lets the change go ahead, with a warning, if the audit log cannot be written.
	bestEffort bool
}

// clusterOrder describes an order to the running cluster. Its audit entry is best effort, because
// orders such as drain are needed most while storage is in trouble.
func clusterOrder(action string, args ...auditArg) change {
	var details []string
	for _, arg := range args {
		if value := reflect.ValueOf(arg.value); !value.IsZero() {
			details = append(details, fmt.Sprintf("%s=%.500q", arg.name, fmt.Sprint(reflect.Indirect(value))))
		}
	}
	return change{action: action, detail: strings.Join(details, " "), bestEffort: true}
}

// An auditArg is one argument of an order. It is logged as name="value", unless the value is zero or nil.
type auditArg struct {
	name  string
	value any
}

func arg(name string, value any) auditArg { return auditArg{name, value} }

// audited writes a change to the audit log, calls apply, and then logs whether that succeeded.
// The entry comes first so that a crash cannot leave a change unlogged.
func audited[T any](ctx context.Context, s *Service, c change, apply func() (T, error)) (T, error) {
	if s.caller.unaudited {
		return apply()
	}
	logOutcome, err := s.writeAuditEntry(ctx, c)
	if err != nil && c.bestEffort {
		s.warnf("this order is not in the audit log: %v", err)
		return apply()
	}
	if err != nil {
		var none T
		return none, fmt.Errorf("nothing was changed, since the audit log cannot be written: %w", err)
	}
	result, err := apply()
	logOutcome(err)
	return result, err
}

// bestEffortAuditTimeout is the longest that an order waits for the audit log.
const bestEffortAuditTimeout = 3 * time.Second

func (s *Service) writeAuditEntry(ctx context.Context, c change) (logOutcome func(error), err error) {
	if c.bestEffort {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, bestEffortAuditTimeout)
		defer cancel()
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, err
	}
	entry := audit.Entry{By: s.caller.name, Action: c.action, Player: c.accountID, Detail: c.detail}
	return store.Audit.Begin(ctx, entry)
}

// An AuditQuery selects entries of the audit log.
type AuditQuery struct {
	Since time.Time
	// Account, if set, selects the changes to one account. It is as for [Service.Account], and may
	// also be the id of a deleted account.
	Account *string
}

// AuditLog lists the changes that operators and API keys made, oldest first.
func (s *Service) AuditLog(ctx context.Context, query AuditQuery) ([]audit.Entry, error) {
	if err := s.caller.Require(scopeReadAudit); err != nil {
		return nil, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, err
	}
	if query.Account == nil {
		return store.Audit.Since(ctx, query.Since, func(audit.Entry) bool { return true })
	}
	id := strings.ToLower(*query.Account)
	if uuid.Validate(id) != nil {
		account, err := findAccount(ctx, store, *query.Account)
		if err != nil {
			return nil, err
		}
		id = account.ID
	}
	entries, err := store.Audit.OfPlayer(ctx, id)
	isTooOld := func(entry audit.Entry) bool { return entry.Time.Before(query.Since) }
	return slices.DeleteFunc(entries, isTooOld), err
}

package battles

import (
	"context"
	"time"

	"github.com/fogline/fogline/persistence/fencedlog"
)

// A Delivery says which of the listed results a studio's hook has taken.
type Delivery struct {
	// Round counts the changes to this record. It is 0 until a node with a hook has started.
	Round int64 `json:"round"`
	// Cursor is that of the last result that was offered to the hook.
	Cursor uint64 `json:"cursor"`
	// Failing lists the results up to Cursor that must be offered again.
	Failing []FailedDelivery `json:"failing,omitempty"`
	// Holder names the node that is offering results just now, if any.
	Holder string `json:"holder,omitempty"`
}

// A FailedDelivery is a result that the hook has not taken.
type FailedDelivery struct {
	Cursor   uint64    `json:"cursor"`
	Attempts int       `json:"attempts"`
	Due      time.Time `json:"due"`
	// Refused is set if the hook last answered with a refusal, and did not fail.
	Refused bool `json:"refused,omitempty"`
}

// Delivery returns the cluster's one Delivery.
func (s *Store) Delivery() fencedlog.Document[Delivery] {
	return fencedlog.NewDocument[Delivery](s.permanent, "delivery", "results")
}

// LastCursor returns the cursor of the latest result, or 0.
func (s *Store) LastCursor(ctx context.Context) (uint64, error) {
	last, err := s.resultLog("*").Last(ctx)
	if err != nil || last == nil {
		return 0, err
	}
	return last.Seq, nil
}

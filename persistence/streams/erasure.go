package streams

import (
	"context"
	"errors"
	"slices"
)

// A purge leaves a record's bytes in NATS's files, so personal data is removed in other ways:
//
//   - An account's records are deleted securely, one by one, which rewrites their block on each
//     replica. See fencedlog.Log.EraseBefore.
//   - The lobby's log is cut back in a way that makes NATS drop all earlier blocks. See
//     fencedlog.Writer.EraseHistory.
//   - A notice on ErasedSubject makes each storage node compact its Raft logs, which hold copies of
//     recent writes.
//   - A storage node overwrites the records whose deletion it missed while it was away, and those
//     that release 1.0.0 only purged. That code is in internal/server/broker.

// ErasedSubject is where storage nodes are told that personal data was erased.
const ErasedSubject = "fogline.storage.erased"

// WithPersonalData returns the names in NATS of the streams whose removed records must not stay on
// disk.
func WithPersonalData() []string { return slices.Concat(Lobby.NATSNames(), Accounts.NATSNames()) }

// IsExternalNATS reports whether storage is a NATS server that no Fogline node runs. Storage nodes
// are recognised by their subscription to ErasedSubject.
func (c *Client) IsExternalNATS(ctx context.Context) bool {
	return c.FailIfAnnounced(ctx, ErasedSubject, errors.New("a storage node answers")) == nil
}

package battles

import (
	"time"

	"github.com/fogline/fogline/persistence/fencedlog"
)

// A CreateRequest remembers a backend's request to create a battle, so that repeating the request
// gives the same battle and not a second one.
type CreateRequest struct {
	Battle string `json:"battle"`
	// Digest is a hash of the request. It tells a repeat from a different request with the same key.
	Digest  []byte    `json:"digest"`
	Made    time.Time `json:"made"`
	Started bool      `json:"started,omitempty"`
}

// CreateRequest returns the request with an idempotency key, which may be any text.
func (s *Store) CreateRequest(key string) fencedlog.Document[CreateRequest] {
	return fencedlog.NewDocument[CreateRequest](s.permanent, "order", key)
}

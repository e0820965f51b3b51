package spectate

import (
	"context"
	"errors"
	"net/http/httptest"
	"testing"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/protocol"
)

func TestAPanicWhileShowingCostsOnlyThatViewer(t *testing.T) {
	theatre, ticket := ForRecording(&replay.Recording{}, zerolog.Nop())
	entrance := admission.New(admission.Config{})
	defer entrance.Close()
	theatre.open = func(context.Context, auth.Ticket) (programme, error) {
		return func(ctx context.Context, v *viewer) error {
			return v.budget.spend(ctx, func() error { panic("no such kind") })
		}, nil
	}
	server := httptest.NewServer(theatre.Handler(entrance))
	defer server.Close()
	// Each must give back its place and its turn, or a later one would be refused as full, or wait for ever.
	for range OperatorSlots + 2 {
		_, err := client.Watch(t.Context(), server.URL, ticket, protocol.Cue{}, client.Options{})
		if refusal, _ := errors.AsType[protocol.Error](err); refusal.Code != protocol.ErrorUnavailable {
			t.Fatalf("got %v", err)
		}
	}
}

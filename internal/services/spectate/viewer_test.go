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
	service, ticket := ForRecording(&replay.Recording{}, zerolog.Nop())
	controller := admission.New(admission.Config{})
	defer controller.Close()
	service.open = func(context.Context, auth.Ticket) (sessionFunc, error) {
		return func(ctx context.Context, v *viewer) error {
			return v.cpuBudget.spend(ctx, func() error { panic("no such kind") })
		}, nil
	}
	server := httptest.NewServer(service.Handler(controller))
	defer server.Close()
	// Each viewer must release its slot and its turn, or a later one would be rejected or wait for ever.
	for range OperatorSlots + 2 {
		_, err := client.Watch(t.Context(), server.URL, ticket, protocol.Cue{}, client.Options{})
		if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != protocol.ErrorUnavailable {
			t.Fatalf("got %v", err)
		}
	}
}

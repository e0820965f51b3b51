package spectate

import (
	"fmt"
	"testing"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/services/auth"
)

func TestOneAddressCannotTakeEveryPlace(t *testing.T) {
	theatre := newTheatre(100, zerolog.Nop())
	seat := func(viewer any, operator bool, address string) func() {
		rise, _ := theatre.seat(auth.Ticket{Viewer: fmt.Sprint(viewer), Operator: operator}, address)
		return rise
	}
	var rise func()
	for i := range viewersPerAddress {
		rise = seat(i, false, "192.0.2.1")
		if rise == nil {
			t.Fatalf("viewer %d was refused", i)
		}
	}
	if seat("next", false, "192.0.2.1") != nil || seat("other", false, "192.0.2.2") == nil || seat("", true, "192.0.2.1") == nil {
		t.Error("the limit must hold for that address alone, and not for an operator")
	}
	rise()
	if seat("next", false, "192.0.2.1") == nil {
		t.Error("a place that was left is not free")
	}
}

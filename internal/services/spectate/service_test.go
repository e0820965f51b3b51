package spectate

import (
	"fmt"
	"testing"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/services/auth"
)

func TestOneAddressCannotTakeEverySlot(t *testing.T) {
	service := newService(100, zerolog.Nop())
	join := func(viewer any, operator bool, address string) func() {
		release, _ := service.takeSlot(auth.Ticket{Viewer: fmt.Sprint(viewer), Operator: operator}, address)
		return release
	}
	var release func()
	for i := range viewersPerAddress {
		release = join(i, false, "192.0.2.1")
		if release == nil {
			t.Fatalf("viewer %d was refused", i)
		}
	}
	sameAddress := join("next", false, "192.0.2.1")
	otherAddress := join("other", false, "192.0.2.2")
	operator := join("", true, "192.0.2.1")
	if sameAddress != nil || otherAddress == nil || operator == nil {
		t.Error("the limit must hold for that address alone, and not for an operator")
	}
	release()
	if join("next", false, "192.0.2.1") == nil {
		t.Error("a slot that was released is not free")
	}
}

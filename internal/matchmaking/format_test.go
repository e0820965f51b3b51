package matchmaking

import (
	"testing"

	"github.com/fogline/fogline/internal/testutil/formattest"
)

// These types are stored in the lobby's log, in battles' checkpoints and in accounts.
func TestStoredTypesKeepTheirJSON(t *testing.T) {
	formattest.CheckGolden(t, "testdata/stored.golden", []string{
		formattest.JSONLine(t, "battle", Battle{}),
		formattest.JSONLine(t, "seat change", SeatChange{}),
		formattest.JSONLine(t, "standing", Standing{}),
		formattest.JSONLine(t, "resident", Resident{}),
		formattest.JSONLine(t, "terms", Terms{}),
		formattest.JSONLine(t, "party", Party{}),
		formattest.JSONLine(t, "contacts", Contacts{}),
	})
}

package economy

import (
	"testing"

	"github.com/fogline/fogline/internal/testutil/formattest"
)

// These types are stored in accounts, results and leaderboards.
func TestStoredTypesKeepTheirJSON(t *testing.T) {
	formattest.CheckGolden(t, "testdata/stored.golden", []string{
		formattest.JSONLine(t, "holdings", Holdings{}),
		formattest.JSONLine(t, "participant", Participant{}),
		formattest.JSONLine(t, "award", Award{}),
	})
}

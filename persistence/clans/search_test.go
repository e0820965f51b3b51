package clans_test

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// The tests of this package are in test/simulation/storage, where they run under faults.

func BenchmarkSearch(b *testing.B) {
	store := testutil.Must(persistence.Open(b.Context(), brokertest.Start(b)()))
	founded := 0
	for _, count := range []int{300, 3000} {
		for ; founded < count; founded++ {
			name := fmt.Sprintf("%s Wolves", uuid.NewString()[:8])
			testutil.Must(store.Clans.Create(b.Context(), uuid.NewString(), name, fmt.Sprint("W", founded), true))
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				found := testutil.Must(store.Clans.Search(b.Context(), "wol"))
				if len(found) != protocol.MaxClansFound {
					b.Fatalf("found %d clans", len(found))
				}
			}
		})
	}
}

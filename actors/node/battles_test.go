package node

import (
	"fmt"
	"testing"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/fencedlog"
)

func TestOnlyAPanicMakesABattleDropItsLastInput(t *testing.T) {
	for _, c := range []struct {
		err               error
		state             string
		hadPanicked, want bool
	}{
		{fencedlog.ErrDamaged, wire.BattleLoading, false, false},
		{&actors.Panic{}, wire.BattleRunning, false, true},
		{fmt.Errorf("a vision: %w", &actors.Panic{}), wire.BattleRunning, false, true},
		{fencedlog.ErrDamaged, wire.BattleLoading, true, true},
		{fencedlog.ErrDamaged, wire.BattleRunning, true, false},
	} {
		if got := followsPanic(c.err, c.state, c.hadPanicked); got != c.want {
			t.Errorf("%+v gave %v", c, got)
		}
	}
}

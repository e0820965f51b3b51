package battle

import (
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/testutil"
)

// codeRunner passes a battle only the game code that its loader sends.
type codeRunner struct{ battle }

func (r *codeRunner) Receive(ctx *actors.Context) {
	if _, isCode := ctx.Message().(gameCode); isCode {
		r.battle.Receive(ctx)
	}
}

func TestAFatalErrorInALoadersGameCodeNamesItsBattle(t *testing.T) {
	const id = "01a2ca34-5f3e-742b-8e3c-1892ac80cc92"
	engine := actors.NewEngine(nil, actors.NewMetrics(nil), zerolog.Nop())
	l := &loader{actor: engine.Spawn(new(codeRunner), actors.Options{TraceID: id})}
	defer l.actor.Poison()
	var output string
	testutil.Check(t, l.runGameCode(t.Context(), func() error {
		output = "runtime.throw()\n\n" + string(debug.Stack())
		return nil
	}))
	if found, _ := actors.FindTraced(output); found != id {
		t.Errorf("found %q in %s", found, output)
	}
}

func TestBattlesRehearseInTurnAndStartOnlyOnceAllHave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rehearsals := NewRehearsals()
		events := make(chan string, 9)
		var battles sync.WaitGroup
		for range 3 {
			battles.Go(func() {
				rehearsals.takeTurn(t.Context(), func() {
					events <- "begin"
					time.Sleep(time.Second)
					events <- "end"
				})
				events <- "start"
			})
		}
		battles.Wait()
		close(events)
		var got []string
		for event := range events {
			got = append(got, event)
		}
		if !slices.Equal(got, strings.Fields("begin end begin end begin end start start start")) {
			t.Errorf("got %q", got)
		}
	})
}

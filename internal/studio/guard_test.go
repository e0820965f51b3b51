package studio

import (
	"context"
	"errors"
	"io/fs"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/fogline/fogline/protocol"
)

func newTestGuard() *guard { return newMetrics(prometheus.NewRegistry()).newGuard("hook", time.Second) }

func TestOnlyARefusalReachesTheCaller(t *testing.T) {
	for want, code := range map[string]func(context.Context) (int, error){
		"panic: oops": func(context.Context) (int, error) { panic("oops") },
		"Goexit": func(context.Context) (int, error) {
			runtime.Goexit()
			return 1, nil
		},
		"nil pointer":       func(context.Context) (int, error) { return 0, (*fs.PathError)(nil) },
		"database password": func(context.Context) (int, error) { return 0, errors.New("wrong database password") },
	} {
		_, err := run(t.Context(), newTestGuard(), code)
		_, isShown := errors.AsType[protocol.Error](err)
		if err == nil || isShown || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error for the log with %q", err, want)
		}
	}
	for _, refusal := range []error{protocol.Error{Message: "no"}, &protocol.Error{Message: "no"}} {
		_, err := run(t.Context(), newTestGuard(), func(context.Context) (int, error) { return 0, refusal })
		if !errors.Is(err, protocol.Error{Code: protocol.ErrorForbidden, Message: "no"}) {
			t.Errorf("the refusal %#v became %#v", refusal, err)
		}
	}
}

func TestCodeThatIgnoresItsContextIsAbandonedButCannotPileUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newTestGuard()
		unblock := make(chan struct{})
		stuck := func(context.Context) (int, error) {
			<-unblock
			return 1, nil
		}
		began := time.Now()
		for range maxOverdue + 10 {
			if got, err := run(t.Context(), g, stuck); got != 0 || err == nil {
				t.Fatalf("got %d and %v", got, err)
			}
		}
		if took := time.Since(began); took != maxOverdue*time.Second {
			t.Errorf("the calls took %s, so some did not time out, or were not refused at once", took)
		}
		close(unblock)
		synctest.Wait()
		if got, err := run(t.Context(), g, stuck); got != 1 || err != nil || g.overdue.Load() != 0 {
			t.Errorf("afterwards got %d and %v, with %d overdue", got, err, g.overdue.Load())
		}
	})
}

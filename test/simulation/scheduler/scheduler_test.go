package scheduler_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/test/simulation/scheduler"
)

func TestAFrozenProcessTimesOutOnlyOnceItThaws(t *testing.T) {
	s := scheduler.New(1)
	defer s.Close()
	p := s.NewProcess("node", time.Hour)
	var err error
	p.Go(func() {
		ctx, cancel := platform.WithTimeout(p.Context(), time.Second)
		defer cancel()
		err = platform.Sleep(ctx, time.Minute)
	})
	s.After(time.Millisecond, p.Freeze)
	s.After(5*time.Second, p.Thaw)
	s.RunUntil(time.Hour, func() bool { return err != nil })
	if !errors.Is(err, context.DeadlineExceeded) || s.Elapsed() != 5*time.Second {
		t.Fatalf("got %v after %v", err, s.Elapsed())
	}
}

func TestACrashEndsATaskThatCatchesPanics(t *testing.T) {
	s := scheduler.New(1)
	p := s.NewProcess("node", 0)
	rounds := 0
	unwound := false
	p.Go(func() {
		defer func() { unwound = true }()
		for {
			_ = panics.Catch(func() error { return platform.Sleep(p.Context(), time.Second) })
			rounds++
		}
	})
	s.After(2500*time.Millisecond, p.Crash)
	s.RunFor(time.Minute)
	if rounds != 2 || !unwound {
		t.Fatalf("%d rounds, unwound: %v", rounds, unwound)
	}
}

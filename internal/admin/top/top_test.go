package top

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/persistence/streams"
)

// A screen is top on a cluster of a node with 40 battles and one that is down.
type screen struct {
	t       *testing.T
	model   model
	census  *node.Census
	failure error
}

func newScreen(t *testing.T) *screen {
	s := &screen{t: t, census: &node.Census{
		Node:    node.Info{Name: "alpha", State: "ready", Players: 1},
		Players: []node.PlayerInfo{{ID: "p", Name: "\x1b]0;owned\a猫"}},
	}}
	for i := range 40 {
		id := fmt.Sprintf("b%02d", i)
		s.census.Battles = append(s.census.Battles, node.BattleInfo{ID: id, Node: "alpha", Cost: int64(i)})
		s.census.Actors = append(s.census.Actors, node.ActorInfo{ID: id, Kind: "battle"})
	}
	source := Source{
		Survey: func(context.Context, node.Detail) (admin.Cluster, error) {
			if s.failure != nil {
				return nil, s.failure
			}
			return admin.Cluster{s.census, {Node: node.Info{Name: "beta", State: node.Down}}}, nil
		},
		Inspect: func(_ context.Context, actor node.ActorInfo) (*node.Inspection, error) {
			return &node.Inspection{ActorInfo: actor}, nil
		},
		Storage: func(context.Context) ([]streams.Status, error) {
			return []streams.Status{{Stream: "KEYS"}}, nil
		},
	}
	s.model = model{width: 80, height: 24, look: func(at place) reading { return source.read(t.Context(), at) }}
	s.look()
	return s
}

func (s *screen) send(message tea.Msg) {
	next, _ := s.model.Update(message)
	s.model = next.(model)
}

func (s *screen) look() { s.send(s.model.look(s.model.at)) }

func (s *screen) press(keys ...rune) {
	for _, key := range keys {
		s.send(tea.KeyPressMsg{Code: key})
		s.look()
	}
}

func (s *screen) shows(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if all := strings.Join(s.model.lines(), "\n"); !strings.Contains(all, text) {
			s.t.Errorf("%q is not in:\n%s", text, all)
		}
	}
}

const chosen = "\x1b[7m"

func TestTheCursorFollowsItsBattleIntoAnInspectionAndBack(t *testing.T) {
	s := newScreen(t)
	s.shows("nodes 2  battles 40  players 1", "no answer from beta", chosen+"b39")
	s.press(tea.KeyDown, tea.KeyDown)
	s.census.Battles[37].Cost = -1
	s.look()
	s.shows(chosen+"b37", "40/40")
	s.press(tea.KeyEnter)
	s.shows("id: b37", "kind: battle")
	s.press(tea.KeyEscape)
	s.shows(chosen + "b37")
}

func TestALateAnswerForAnotherTabIsDropped(t *testing.T) {
	s := newScreen(t)
	late := s.model.look(s.model.at)
	s.press(tea.KeyTab)
	s.send(late)
	s.shows(`\u001b]0;owned\u0007猫`)
}

func TestAnOutageIsShownAndPasses(t *testing.T) {
	s := newScreen(t)
	s.failure = errors.New("no node answered")
	s.press(tea.KeyEnter, tea.KeyLeft)
	s.shows("no node answered", "KEYS")
	s.failure = nil
	s.press(tea.KeyRight)
	s.shows("b39")
}

func TestEveryTabFitsEveryTerminal(t *testing.T) {
	s := newScreen(t)
	for range tabs {
		s.press(tea.KeyTab, tea.KeyPgDown)
		for _, size := range []tea.WindowSizeMsg{{}, {Width: 1, Height: 1}, {Width: 30, Height: 5}, {Width: 200, Height: 70}} {
			s.send(size)
			lines := s.model.lines()
			for _, line := range lines {
				if len(lines) != size.Height || ansi.StringWidth(line) > size.Width {
					t.Fatalf("in %v there are %d lines, and one is %q", size, len(lines), line)
				}
			}
		}
	}
}

package top

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence/streams"
)

// A fakeCluster has the node alpha, and the node beta, which is down.
type fakeCluster struct {
	alpha     *wire.NodeReport
	surveyErr error
}

func (c *fakeCluster) Survey(context.Context, operator.SurveyOptions) (operator.Cluster, error) {
	if c.surveyErr != nil {
		return nil, c.surveyErr
	}
	return operator.Cluster{c.alpha, {Node: wire.NodeInfo{Name: "beta", State: wire.NodeDown}}}, nil
}

func (*fakeCluster) InspectListed(_ context.Context, actor wire.ActorInfo) (*wire.Inspection, error) {
	return &wire.Inspection{ActorInfo: actor}, nil
}

func (*fakeCluster) Streams(context.Context) ([]streams.Status, error) {
	return []streams.Status{{Stream: "KEYS"}}, nil
}

// A screen drives top's model without a terminal.
type screen struct {
	t       *testing.T
	model   model
	cluster *fakeCluster
}

// newScreen shows a cluster with one player and 40 battles, b00 to b39, in order of rising cost.
func newScreen(t *testing.T) *screen {
	alpha := &wire.NodeReport{
		Node:    wire.NodeInfo{Name: "alpha", State: "ready", Players: 1},
		Players: []wire.PlayerInfo{{ID: "p", Name: "\x1b]0;owned\a猫"}},
	}
	for i := range 40 {
		id := fmt.Sprintf("b%02d", i)
		alpha.Battles = append(alpha.Battles, wire.BattleInfo{ID: id, Node: "alpha", Cost: int64(i)})
		alpha.Actors = append(alpha.Actors, wire.ActorInfo{ID: id, Kind: "battle"})
	}
	s := &screen{t: t, cluster: &fakeCluster{alpha: alpha}}
	s.model = model{width: 80, height: 24, fetch: func(p page) content { return fetch(t.Context(), s.cluster, p) }}
	s.refresh()
	return s
}

func (s *screen) send(message tea.Msg) {
	next, _ := s.model.Update(message)
	s.model = next.(model)
}

func (s *screen) refresh() { s.send(s.model.fetch(s.model.page)) }

func (s *screen) press(keys ...rune) {
	for _, key := range keys {
		s.send(tea.KeyPressMsg{Code: key})
		s.refresh()
	}
}

func (s *screen) expect(texts ...string) {
	s.t.Helper()
	shown := strings.Join(s.model.lines(), "\n")
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			s.t.Errorf("%q is not in:\n%s", text, shown)
		}
	}
}

// selected is the escape sequence for reverse video, which starts the cursor's row.
const selected = "\x1b[7m"

func TestTheCursorFollowsItsBattleIntoAnInspectionAndBack(t *testing.T) {
	s := newScreen(t)
	s.expect("nodes 2  battles 40  players 1", "no answer from beta", selected+"b39")
	s.press(tea.KeyDown, tea.KeyDown)
	s.cluster.alpha.Battles[37].Cost = -1
	s.refresh()
	s.expect(selected+"b37", "40/40")
	s.press(tea.KeyEnter)
	s.expect("id: b37", "kind: battle")
	s.press(tea.KeyEscape)
	s.expect(selected + "b37")
}

func TestALateResultForAnotherTabIsDropped(t *testing.T) {
	s := newScreen(t)
	late := s.model.fetch(s.model.page)
	s.press(tea.KeyTab)
	s.send(late)
	s.expect(`\u001b]0;owned\u0007猫`)
}

func TestAnOutageIsShownUntilItEnds(t *testing.T) {
	s := newScreen(t)
	s.cluster.surveyErr = errors.New("no node answered")
	s.press(tea.KeyEnter, tea.KeyLeft)
	s.expect("no node answered", "KEYS")
	s.cluster.surveyErr = nil
	s.press(tea.KeyRight)
	s.expect("b39")
}

func TestEveryTabFitsEveryTerminal(t *testing.T) {
	sizes := []tea.WindowSizeMsg{{}, {Width: 1, Height: 1}, {Width: 30, Height: 5}, {Width: 200, Height: 70}}
	s := newScreen(t)
	for range tabCount {
		s.press(tea.KeyTab, tea.KeyPgDown)
		for _, size := range sizes {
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

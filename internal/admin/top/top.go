// Package top is the live terminal view of a cluster. It only looks.
package top

import (
	"context"
	"io"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/persistence/streams"
)

// A Source asks the cluster.
type Source struct {
	Survey  func(context.Context, node.Detail) (admin.Cluster, error)
	Inspect func(context.Context, node.ActorInfo) (*node.Inspection, error)
	Storage func(context.Context) ([]streams.Status, error)
}

// Run shows the cluster until the operator quits or ctx ends.
func Run(ctx context.Context, terminal io.Writer, every time.Duration, source Source) error {
	start := model{every: every, look: func(at place) reading { return source.read(ctx, at) }}
	_, err := tea.NewProgram(start, tea.WithContext(ctx), tea.WithOutput(terminal), tea.WithoutSignalHandler()).Run()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// A place is what the operator looks at: a tab's list, or one actor opened from it.
type place struct {
	tab    tab
	opened actor
	// visit counts the changes of place, so that an answer for an earlier one is dropped.
	visit int
}

type model struct {
	every         time.Duration
	look          func(place) reading
	width, height int

	at   place
	seen reading
	// cursor is the chosen row, and listCursor where it was before an actor was opened.
	cursor, listCursor int
}

// due says that it is time to look again.
type due struct{ at place }

func (m model) Init() tea.Cmd { return m.refresh() }

func (m model) refresh() tea.Cmd { return func() tea.Msg { return m.look(m.at) } }

func (m model) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	switch message := message.(type) {
	case tea.WindowSizeMsg:
		m.width = message.Width
		m.height = message.Height
	case tea.KeyPressMsg:
		return m.press(message.String())
	case due:
		if message.at == m.at {
			return m, m.refresh()
		}
	case reading:
		if message.at == m.at {
			return m.take(message), tea.Tick(m.every, func(time.Time) tea.Msg { return due{m.at} })
		}
	}
	return m, nil
}

// take shows a new reading. The cursor stays on its actor, wherever that is now in the order.
func (m model) take(fresh reading) model {
	if i := slices.Index(fresh.actors, m.chosen()); i >= 0 {
		m.cursor = i
	}
	m.seen = fresh
	return m.moveTo(m.cursor)
}

func (m model) chosen() actor {
	if m.cursor < len(m.seen.actors) {
		return m.seen.actors[m.cursor]
	}
	return actor{}
}

func (m model) moveTo(row int) model {
	m.cursor = max(0, min(row, len(m.seen.rows)-1))
	return m
}

func (m model) goTo(tab tab, opened actor, cursor int) (tea.Model, tea.Cmd) {
	m.at = place{tab, opened, m.at.visit + 1}
	m.cursor = cursor
	m.seen = reading{cluster: m.seen.cluster}
	return m, m.refresh()
}

func (m model) press(key string) (tea.Model, tea.Cmd) {
	switch key {
	case "q", "ctrl+c":
		return m, tea.Quit
	case "tab", "right":
		return m.goTo((m.at.tab+1)%tabs, actor{}, 0)
	case "shift+tab", "left":
		return m.goTo((m.at.tab+tabs-1)%tabs, actor{}, 0)
	case "enter":
		if chosen := m.chosen(); chosen != (actor{}) {
			m.listCursor = m.cursor
			return m.goTo(m.at.tab, chosen, 0)
		}
	case "esc":
		if m.at.opened != (actor{}) {
			return m.goTo(m.at.tab, actor{}, m.listCursor)
		}
	case "up", "k":
		m = m.moveTo(m.cursor - 1)
	case "down", "j":
		m = m.moveTo(m.cursor + 1)
	case "pgup":
		m = m.moveTo(m.cursor - m.height/2)
	case "pgdown":
		m = m.moveTo(m.cursor + m.height/2)
	}
	return m, nil
}

// Package top is `fogline admin top`, a live, read-only view of a cluster in the terminal.
//
// It is a Bubble Tea program. This file holds the model and handles keys, fetch.go asks the cluster
// for what the current page shows, and view.go lays that out.
package top

import (
	"context"
	"io"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence/streams"
)

// A Source is the part of [operator.Service] that top uses.
type Source interface {
	Survey(context.Context, operator.SurveyOptions) (operator.Cluster, error)
	InspectListed(context.Context, wire.ActorInfo) (*wire.Inspection, error)
	Streams(context.Context) ([]streams.Status, error)
}

// Run shows the cluster, refreshing it at an interval, until the operator quits or ctx ends.
func Run(ctx context.Context, terminal io.Writer, interval time.Duration, source Source) error {
	initial := model{interval: interval, fetch: func(p page) content { return fetch(ctx, source, p) }}
	program := tea.NewProgram(initial, tea.WithContext(ctx), tea.WithOutput(terminal), tea.WithoutSignalHandler())
	_, err := program.Run()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

type tab int

const (
	battlesTab tab = iota
	playersTab
	actorsTab
	storageTab
	tabCount
)

var tabNames = [tabCount]string{"Battles", "Players", "Actors", "Storage"}

// An actorRef identifies an actor. The zero value means none.
type actorRef struct{ kind, id string }

// A page is what the operator is looking at: a tab's list, or one actor opened from that list.
type page struct {
	tab    tab
	opened actorRef
	// generation rises with each change of page, so that a late result for an earlier one is dropped.
	generation int
}

func (p page) showsActor() bool { return p.opened != actorRef{} }

type model struct {
	interval      time.Duration
	fetch         func(page) content
	width, height int

	page    page
	content content
	// cursor is the selected row. listCursor saves the list's cursor while an actor is open.
	cursor, listCursor int
}

// refreshDue is the message that says it is time to fetch a page again.
type refreshDue struct{ page page }

func (m model) Init() tea.Cmd { return m.refresh() }

func (m model) refresh() tea.Cmd { return func() tea.Msg { return m.fetch(m.page) } }

func (m model) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	switch message := message.(type) {
	case tea.WindowSizeMsg:
		m.width = message.Width
		m.height = message.Height
	case tea.KeyPressMsg:
		return m.handleKey(message.String())
	case refreshDue:
		if message.page == m.page {
			return m, m.refresh()
		}
	case content:
		if message.page == m.page {
			return m.show(message), tea.Tick(m.interval, func(time.Time) tea.Msg { return refreshDue{m.page} })
		}
	}
	return m, nil
}

// show replaces the content. The cursor follows the selected actor to its new row.
func (m model) show(fresh content) model {
	if i := slices.Index(fresh.actors, m.selectedActor()); i >= 0 {
		m.cursor = i
	}
	m.content = fresh
	return m.moveCursor(m.cursor)
}

func (m model) selectedActor() actorRef {
	if m.cursor < len(m.content.actors) {
		return m.content.actors[m.cursor]
	}
	return actorRef{}
}

func (m model) moveCursor(row int) model {
	m.cursor = max(0, min(row, len(m.content.rows)-1))
	return m
}

func (m model) openPage(tab tab, opened actorRef, cursor int) (tea.Model, tea.Cmd) {
	m.page = page{tab: tab, opened: opened, generation: m.page.generation + 1}
	m.cursor = cursor
	m.content = content{cluster: m.content.cluster} // Keep the nodes on screen until the new page arrives.
	return m, m.refresh()
}

func (m model) handleKey(key string) (tea.Model, tea.Cmd) {
	switch key {
	case "q", "ctrl+c":
		return m, tea.Quit
	case "tab", "right":
		return m.openPage((m.page.tab+1)%tabCount, actorRef{}, 0)
	case "shift+tab", "left":
		return m.openPage((m.page.tab+tabCount-1)%tabCount, actorRef{}, 0)
	case "enter":
		if selected := m.selectedActor(); selected != (actorRef{}) {
			m.listCursor = m.cursor
			return m.openPage(m.page.tab, selected, 0)
		}
	case "esc":
		if m.page.showsActor() {
			return m.openPage(m.page.tab, actorRef{}, m.listCursor)
		}
	case "up", "k":
		m = m.moveCursor(m.cursor - 1)
	case "down", "j":
		m = m.moveCursor(m.cursor + 1)
	case "pgup":
		m = m.moveCursor(m.cursor - m.height/2)
	case "pgdown":
		m = m.moveCursor(m.cursor + m.height/2)
	}
	return m, nil
}

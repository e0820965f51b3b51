package top

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
)

var (
	bold    = ansi.Style{}.Bold().Styled
	faint   = ansi.Style{}.Faint().Styled
	reverse = ansi.Style{}.Reverse(true).Styled
	alarm   = ansi.Style{}.Bold().ForegroundColor(ansi.Red).Styled
)

func (m model) View() tea.View {
	view := tea.NewView(strings.Join(m.lines(), "\n"))
	view.AltScreen = true
	return view
}

// lines lays out the screen: totals, the nodes, the tabs, as many rows as fit, and the keys.
func (m model) lines() []string {
	lines := slices.Concat([]string{m.totals(), ""}, m.nodes(), []string{"", m.tabBar(), bold(m.seen.heading)})
	room := max(1, m.height-len(lines)-1)
	first := max(0, min(m.cursor-room/2, len(m.seen.rows)-room))
	for i := first; i < first+room; i++ {
		switch {
		case i >= len(m.seen.rows):
			lines = append(lines, "")
		case i == m.cursor:
			lines = append(lines, reverse(m.seen.rows[i]))
		default:
			lines = append(lines, m.seen.rows[i])
		}
	}
	lines = append(lines, faint(m.keys()))
	for i := range lines {
		lines[i] = ansi.Truncate(lines[i], m.width, "…")
	}
	return lines[:min(len(lines), m.height)]
}

func (m model) totals() string {
	cluster := m.seen.cluster
	players := 0
	for _, n := range cluster.Nodes() {
		players += n.Players
	}
	line := bold("fogline")
	if cluster != nil {
		line += fmt.Sprintf("  nodes %d  battles %d  players %d", len(cluster), len(cluster.Battles()), players)
	}
	if silent := cluster.Silent(); silent != nil {
		line += "  " + alarm(admin.Line("no answer from "+strings.Join(silent, ", ")))
	}
	if m.seen.err != nil {
		line += "  " + alarm(admin.Line(m.seen.err.Error()))
	}
	return line
}

// nodes takes up to a third of the screen. If not all fit, it shows the busiest.
func (m model) nodes() []string {
	nodes := m.seen.cluster.Nodes()
	most := max(2, m.height/3)
	if len(nodes) > most {
		slices.SortStableFunc(nodes, func(a, b node.Info) int { return cmp.Compare(b.Load(), a.Load()) })
	}
	lines := admin.Nodes.Format(nodes)
	lines[0] = bold(lines[0])
	for i, n := range nodes {
		if n.State == node.Down {
			lines[i+1] = alarm(lines[i+1])
		}
	}
	if len(nodes) > most {
		return append(lines[:most], faint(fmt.Sprint("and ", len(nodes)-most+1, " more, none of them busier")))
	}
	return lines
}

func (m model) tabBar() (bar string) {
	for i, name := range tabNames {
		name = " " + name + " "
		if tab(i) == m.at.tab {
			name = reverse(name)
		}
		bar += name + " "
	}
	if rows := len(m.seen.rows); rows > 0 {
		bar += faint(fmt.Sprintf(" %d/%d", min(m.cursor+1, rows), rows))
	}
	return bar
}

func (m model) keys() string {
	if m.at.opened != (actor{}) {
		return "↑↓ scroll  esc back  tab next list  q quit"
	}
	return "↑↓ choose  enter inspect  tab next list  q quit"
}

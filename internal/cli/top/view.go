package top

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/cli/display"
)

var (
	bold    = ansi.Style{}.Bold().Styled
	faint   = ansi.Style{}.Faint().Styled
	reverse = ansi.Style{}.Reverse(true).Styled
	red     = ansi.Style{}.Bold().ForegroundColor(ansi.Red).Styled
)

func (m model) View() tea.View {
	view := tea.NewView(strings.Join(m.lines(), "\n"))
	view.AltScreen = true
	return view
}

// lines lays out the screen from the top: totals, nodes, tabs, as many rows as fit, and the keys.
func (m model) lines() []string {
	lines := []string{m.totals(), ""}
	lines = append(lines, m.nodeTable()...)
	lines = append(lines, "", m.tabBar(), bold(m.content.heading))
	lines = append(lines, m.visibleRows(max(1, m.height-len(lines)-1))...)
	lines = append(lines, faint(m.keyHelp()))
	for i := range lines {
		lines[i] = ansi.Truncate(lines[i], m.width, "…")
	}
	return lines[:min(len(lines), m.height)]
}

// visibleRows returns exactly count lines, scrolled to keep the cursor near the middle.
func (m model) visibleRows(count int) []string {
	rows := m.content.rows
	first := max(0, min(m.cursor-count/2, len(rows)-count))
	var lines []string
	for i := first; i < first+count; i++ {
		switch {
		case i >= len(rows):
			lines = append(lines, "")
		case i == m.cursor:
			lines = append(lines, reverse(rows[i]))
		default:
			lines = append(lines, rows[i])
		}
	}
	return lines
}

func (m model) totals() string {
	cluster := m.content.cluster
	players := 0
	for _, node := range cluster.Nodes() {
		players += node.Players
	}
	line := bold("fogline")
	if cluster != nil {
		line += fmt.Sprintf("  nodes %d  battles %d  players %d", len(cluster), len(cluster.Battles()), players)
	}
	if down := cluster.DownNodes(); down != nil {
		line += "  " + red(display.EscapeLine("no answer from "+strings.Join(down, ", ")))
	}
	if m.content.err != nil {
		line += "  " + red(display.EscapeLine(m.content.err.Error()))
	}
	return line
}

// nodeTable takes up to a third of the screen. If the nodes do not all fit, it shows the busiest.
func (m model) nodeTable() []string {
	nodes := m.content.cluster.Nodes()
	maxRows := max(2, m.height/3)
	overflows := len(nodes) > maxRows
	if overflows {
		slices.SortStableFunc(nodes, func(a, b wire.NodeInfo) int { return cmp.Compare(b.Load(), a.Load()) })
	}
	lines := display.NodeTable.Format(nodes)
	lines[0] = bold(lines[0])
	for i, node := range nodes {
		if node.State == wire.NodeDown {
			lines[i+1] = red(lines[i+1])
		}
	}
	if overflows {
		hidden := len(nodes) - maxRows + 1
		return append(lines[:maxRows], faint(fmt.Sprint("and ", hidden, " more, none of them busier")))
	}
	return lines
}

func (m model) tabBar() string {
	var bar string
	for i, name := range tabNames {
		label := " " + name + " "
		if tab(i) == m.page.tab {
			label = reverse(label)
		}
		bar += label + " "
	}
	if rows := len(m.content.rows); rows > 0 {
		bar += faint(fmt.Sprintf(" %d/%d", min(m.cursor+1, rows), rows))
	}
	return bar
}

func (m model) keyHelp() string {
	if m.page.showsActor() {
		return "↑↓ scroll  esc back  tab next list  q quit"
	}
	return "↑↓ choose  enter inspect  tab next list  q quit"
}

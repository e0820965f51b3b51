package ruleset

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/rules"
)

// Reference returns, in Markdown, every setting that a game's rule files can hold.
func Reference(game string, components []Component) []byte {
	var p page
	p.line("# Rules reference\n\nEvery setting in the [rule files](../build/rules.md) of %s. "+
		"`fogline rules reference %[1]s` writes this page from the", game)
	p.line("descriptions in the code, so change those and not the page. Settings in bold are required.")
	p.line("Clients get the settings of every kind, except those marked \"Server only\".")
	p.section("## Top of a file",
		"Beside `economy`, `words`, and `kinds`, `behaviours`, `modes` and `maps`, "+
			"each of which holds definitions by name:",
		reflect.TypeFor[header]())
	p.section("## Modes", "", reflect.TypeFor[Mode]())

	p.line("\n## Parameters\n\nWhat a mode may offer.\n\n| Parameter | Type | Meaning |\n| --- | --- | --- |")
	for _, parameter := range allParameters(components) {
		accepts := parameter.Type.String()
		if len(parameter.Choices) > 0 {
			accepts += ": " + quoted(parameter.Choices)
		}
		if parameter.PerTeam {
			accepts += "; for all teams or for each"
		}
		p.row("`"+parameter.Name+"`", accepts, parameter.Doc)
	}

	p.section("## Maps", "", reflect.TypeFor[mapgen.Plan]())
	p.section("## Economy", "[What players own and earn](../build/economy.md).", reflect.TypeFor[rules.Economy]())
	p.section("## Words", "[The word list](../operate/moderation.md#the-word-list) for names and chat.",
		reflect.TypeFor[rules.Words]())
	p.section("## Kinds", "Beside its components:", reflect.TypeFor[kindSettings]())

	p.line("\n## Components")
	alphabetical := func(a, b Component) int { return strings.Compare(a.Name, b.Name) }
	for _, c := range slices.SortedFunc(slices.Values(components), alphabetical) {
		doc := c.Doc
		if len(c.Needs) > 0 {
			doc += " Needs " + quoted(c.Needs) + "."
		}
		if len(c.Excludes) > 0 {
			doc += " Excludes " + quoted(c.Excludes) + "."
		}
		if len(c.Statistics) > 0 {
			doc += " Its statistics are " + quoted(c.Statistics) + "."
		}
		p.section("### `"+c.Name+"`", doc, c.Spec)
	}

	p.line("\n## Rules of behaviour")
	for _, rule := range BehaviourRules(components) {
		p.section("### Rule `"+rule.Name+"`", rule.Doc, rule.Parameters)
	}
	return p.Bytes()
}

func quoted(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

// A page builds a Markdown document.
type page struct{ bytes.Buffer }

func (p *page) line(format string, args ...any) { p.WriteString(fmt.Sprintf(format, args...) + "\n") }

func (p *page) row(cells ...string) {
	for _, cell := range cells {
		p.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
	}
	p.line("|")
}

func (p *page) section(heading, doc string, spec reflect.Type) {
	p.line("\n%s", heading)
	if doc != "" {
		p.line("\n%s", doc)
	}
	if len(slices.Collect(settingsOf(spec))) > 0 {
		p.line("\n| Setting | Takes | Default | Meaning |\n| --- | --- | --- | --- |")
		p.settings("", spec)
	}
}

func (p *page) settings(prefix string, spec reflect.Type) {
	for s := range settingsOf(spec) {
		name := "`" + prefix + s.name + "`"
		if s.required {
			name = "**" + name + "**"
		}
		p.row(name, s.describeValue(), s.defaultText, s.doc)
		if s.named && s.item.Kind() == reflect.Struct {
			p.settings(prefix+s.name+".NAME.", s.item)
		} else if s.item.Kind() == reflect.Struct {
			p.settings(prefix+s.name+".", s.item)
		}
	}
}

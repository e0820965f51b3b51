package main

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

const introduction = "# Commands\n\n" +
	"<!-- Generated from internal/cli by `go generate ./cmd/fogline`. Do not edit. -->\n\n" +
	"This page lists every command of `fogline`, and of any program built with `host.Main`.\n" +
	"`--help` after a command prints the same descriptions.\n\n" +
	"- A flag can also be set through its environment variable. The flag wins if both are given.\n" +
	"- A flag that ends in `,...` takes a list, separated by commas.\n" +
	"- A duration is written like `30s`, `10m` or `168h`.\n" +
	"- A command exits with 0 on success, 1 on failure, and 2 if its flags or arguments are wrong.\n" +
	"- A JSON key marked with ? may be left out.\n"

const adminIntroduction = "Every `fogline admin` command takes the [connection flags](#connection-flags) " +
	"and these, before or after\nits name. A battle, a node, an actor or a connected player may be given by " +
	"any unique prefix of its id or name."

// A page is a Markdown document that is being written.
type page struct{ strings.Builder }

// paragraph adds a block of text, with a blank line before it.
func (p *page) paragraph(format string, args ...any) {
	_, _ = fmt.Fprintf(p, "\n"+format+"\n", args...)
}

// table adds a table, unless it has no rows.
func (p *page) table(heading []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	p.WriteString("\n")
	rule := slices.Repeat([]string{"---"}, len(heading))
	for _, row := range append([][]string{heading, rule}, rows...) {
		for _, cell := range row {
			p.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
		}
		p.WriteString("|\n")
	}
}

// render returns the whole reference.
func render(app *kong.Application) string {
	var p page
	p.WriteString(introduction)
	var contents [][]string
	for _, command := range app.Leaves(true) {
		contents = append(contents, []string{link(command), prose(command.Help)})
	}
	p.table([]string{"Command", "What it does"}, contents)
	p.connectionFlags(app)
	for _, command := range app.Children {
		p.command(command)
	}
	return p.String()
}

func link(command *kong.Node) string {
	return fmt.Sprintf("[`%s`](#%s)", command.Path(), strings.ReplaceAll(command.FullPath(), " ", "-"))
}

func isConnectionFlag(flag *kong.Flag) bool { return flag.Tag.Has("shared") }

// connectionFlags lists, once, the flags that several commands embed.
func (p *page) connectionFlags(app *kong.Application) {
	var users []string
	var flags []*kong.Flag
	for _, command := range app.Children {
		for _, node := range append([]*kong.Node{command}, command.Children...) {
			if slices.ContainsFunc(node.Flags, isConnectionFlag) {
				users = append(users, link(node))
				flags = node.Flags
			}
		}
	}
	p.paragraph("## Connection flags")
	p.paragraph("These flags say how to reach a cluster. They are taken by %s.", strings.Join(users, ", "))
	p.flagTable(filter(flags, isConnectionFlag))
}

// command describes a top-level command, and then each command under it that can be run.
func (p *page) command(command *kong.Node) {
	p.paragraph("## %s", command.FullPath())
	p.details(command)
	if command.Leaf() {
		return
	}
	for _, subcommand := range command.Leaves(true) {
		p.paragraph("### %s", subcommand.FullPath())
		p.details(subcommand)
	}
}

func (p *page) details(command *kong.Node) {
	if len(command.Positional) > 0 {
		p.paragraph("`%s`", usage(command))
	}
	p.paragraph("%s", prose(strings.TrimSpace(command.Help+" "+command.Detail)))
	if command.Path() == "admin" {
		p.paragraph("%s", adminIntroduction)
	} else if slices.ContainsFunc(command.Flags, isConnectionFlag) {
		p.paragraph("It takes the [connection flags](#connection-flags).")
	}

	var arguments [][]string
	for _, argument := range command.Positional {
		arguments = append(arguments, []string{code(strings.ToUpper(argument.Name)), prose(argument.Help)})
	}
	p.table([]string{"Argument", "Meaning"}, arguments)
	p.flagsByGroup(filter(command.Flags, func(flag *kong.Flag) bool { return !isConnectionFlag(flag) }))
	if printer, ok := command.Target.Addr().Interface().(interface{ JSONType() reflect.Type }); ok {
		p.paragraph("With `--json` it prints %s.", describeJSON(printer.JSONType()))
	}
}

func usage(command *kong.Node) string {
	words := []string{command.FullPath()}
	for _, argument := range command.Positional {
		name := strings.ToUpper(argument.Name)
		if !argument.Required {
			name = "[" + name + "]"
		}
		words = append(words, name)
	}
	return strings.Join(words, " ")
}

// flagsByGroup writes a table of the ungrouped flags, and then one under a heading for each group.
func (p *page) flagsByGroup(flags []*kong.Flag) {
	groups := []string{""}
	for _, flag := range flags {
		if !slices.Contains(groups, groupOf(flag)) {
			groups = append(groups, groupOf(flag))
		}
	}
	for _, group := range groups {
		if group != "" {
			p.paragraph("### %s", group)
		}
		p.flagTable(filter(flags, func(flag *kong.Flag) bool { return groupOf(flag) == group }))
	}
}

func groupOf(flag *kong.Flag) string {
	if flag.Group == nil {
		return ""
	}
	return flag.Group.Title
}

func (p *page) flagTable(flags []*kong.Flag) {
	var rows [][]string
	for _, flag := range flags {
		meaning, defaultValue := splitHelp(flag)
		variable := ""
		if len(flag.Envs) > 0 && flag.Envs[0] != "-" {
			variable = code(flag.Envs[0])
		}
		rows = append(rows, []string{code(flagSyntax(flag)), defaultValue, meaning, variable})
	}
	p.table([]string{"Flag", "Default", "Meaning", "Variable"}, rows)
}

// splitHelp moves a flag's default out of its help text, where it is written either as "(value)"
// or as a closing sentence that starts with "Default:".
func splitHelp(flag *kong.Flag) (meaning, defaultValue string) {
	meaning, described, _ := strings.Cut(flag.Help, " Default: ")
	meaning = prose(strings.Replace(meaning, " ("+flag.Default+")", "", 1))
	switch {
	case flag.Required:
		return meaning, "required"
	case flag.Default != "":
		return meaning, code(flag.Default)
	case flag.IsBool():
		return meaning, "off"
	}
	return meaning, prose(strings.TrimSuffix(described, "."))
}

// flagSyntax returns a flag with a placeholder for its value, such as "--join URL,...".
func flagSyntax(flag *kong.Flag) string {
	if flag.IsBool() {
		return "--" + flag.Name
	}
	placeholder := cmp.Or(flag.Tag.PlaceHolder, placeholderFor(flag))
	if flag.IsSlice() && !strings.Contains(placeholder, ",") {
		placeholder += ",..."
	}
	return "--" + flag.Name + " " + placeholder
}

func placeholderFor(flag *kong.Flag) string {
	valueType := pointee(flag.Target.Type())
	switch zero := reflect.Zero(valueType); {
	case flag.Enum != "" && !flag.IsSlice():
		return strings.ReplaceAll(flag.Enum, ",", "|")
	case valueType.Name() == "Duration":
		return "DURATION"
	case valueType.Name() == "byteSize":
		return "SIZE"
	case zero.CanInt() || zero.CanUint():
		return "N"
	}
	return strings.ToUpper(strings.TrimSuffix(flag.Name, "s"))
}

// codeInProse matches what help texts cannot mark as code: 'a quoted command', a --flag, a URL and a lone *.
var codeInProse = regexp.MustCompile(`\B'[a-z ]+'\B|--[a-z-]+|\b[a-z]+://[^ ]*[^ .,]|\*`)

// prose converts a help text to Markdown.
func prose(help string) string {
	return codeInProse.ReplaceAllStringFunc(help, func(match string) string { return code(strings.Trim(match, "'")) })
}

func code(text string) string { return "`" + text + "`" }

func filter(flags []*kong.Flag, keep func(*kong.Flag) bool) []*kong.Flag {
	return slices.DeleteFunc(slices.Clone(flags), func(flag *kong.Flag) bool { return !keep(flag) })
}

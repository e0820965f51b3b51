package sim

import (
	"math"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
)

// Input names keys and commands by number, and the numbers follow the game's list of components, which
// may differ in the next build. So a snapshot lists their names, and a numbering leads from those to today's.
type numbering struct {
	// keys has each old bit's present one, or 0.
	keys     []Keys
	commands []renumbered
}

type renumbered struct {
	now uint32
	// had counts the command's old fields, and from has the old place of each present one, or -1.
	had  int
	from []int
}

// noCommand is acknowledged and then passed over, like any number that the game does not have.
const noCommand = math.MaxUint32

// listInput has a line of the keys, then one for each command and its fields, with tabs between.
func listInput(schema *protocol.Schema) []byte {
	lines := []string{strings.Join(schema.Keys, "\t")}
	for _, command := range schema.Commands {
		line := command.Name
		for _, field := range command.Fields {
			line += "\t" + field.Name
		}
		lines = append(lines, line)
	}
	return []byte(strings.Join(lines, "\n"))
}

func numberingFrom(listed []byte, schema *protocol.Schema) *numbering {
	n := &numbering{}
	keys, commands, _ := strings.Cut(string(listed), "\n")
	for name := range strings.SplitSeq(keys, "\t") {
		n.keys = append(n.keys, Keys(schema.Key(name)))
	}
	n.keys = n.keys[:min(len(n.keys), protocol.MaxKeys)]
	for line := range strings.SplitSeq(commands, "\n") {
		names := strings.Split(line, "\t")
		command := renumbered{now: noCommand, had: len(names) - 1}
		if i := schema.Command(names[0]); i >= 0 {
			command.now = uint32(i)
			for _, field := range schema.Commands[i].Fields {
				command.from = append(command.from, slices.Index(names[1:], field.Name))
			}
		}
		n.commands = append(n.commands, command)
	}
	return n
}

func (n *numbering) held(old Keys) (now Keys) {
	for bit, key := range n.keys {
		if old&(1<<bit) != 0 {
			now |= key
		}
	}
	return now
}

func (n *numbering) apply(in *protocol.Input) {
	in.Keys = uint32(n.held(Keys(in.Keys)))
	if !in.IsCommand {
		return
	}
	if in.Command >= uint32(len(n.commands)) || len(in.Args) < n.commands[in.Command].had {
		in.Command = noCommand
		return
	}
	command := n.commands[in.Command]
	args := make([]int32, len(command.from))
	for i, from := range command.from {
		if from >= 0 {
			args[i] = in.Args[from]
		}
	}
	in.Command = command.now
	in.Args = append(args, in.Args[command.had:]...)
}

// Renumber prepares commands for Step that were logged after the snapshot that w was restored from, perhaps by
// another build. It matches keys, commands and their fields by name: what is gone is dropped, and a new field is 0.
func (w *World) Renumber(logged []Command) {
	if w.logged == nil {
		return
	}
	for i := range logged {
		w.logged.apply(&logged[i].Input)
	}
}

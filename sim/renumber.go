package sim

import (
	"math"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
)

// An inputMapping translates logged input from another build. Input identifies keys and commands by
// number, and the numbers depend on the game's list of components. A snapshot therefore lists their
// names, from which the mapping is built.
type inputMapping struct {
	// keys holds the current bit for each old one, or 0 if the key is gone.
	keys     []Keys
	commands []commandMapping
}

type commandMapping struct {
	number        uint32
	oldFieldCount int
	// oldIndexes holds the old index of each current field, or -1 for a new field.
	oldIndexes []int
}

// noCommand is acknowledged and then ignored, like any unknown command number.
const noCommand = math.MaxUint32

// listInput returns the stored names of input: one line of keys, then one line for each command and
// its fields. Tabs separate the names.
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

func newInputMapping(listed []byte, schema *protocol.Schema) *inputMapping {
	mapping := &inputMapping{}
	keys, commands, _ := strings.Cut(string(listed), "\n")
	for name := range strings.SplitSeq(keys, "\t") {
		mapping.keys = append(mapping.keys, Keys(schema.Key(name)))
	}
	mapping.keys = mapping.keys[:min(len(mapping.keys), protocol.MaxKeys)]
	for line := range strings.SplitSeq(commands, "\n") {
		names := strings.Split(line, "\t")
		command := commandMapping{number: noCommand, oldFieldCount: len(names) - 1}
		if i := schema.Command(names[0]); i >= 0 {
			command.number = uint32(i)
			for _, field := range schema.Commands[i].Fields {
				command.oldIndexes = append(command.oldIndexes, slices.Index(names[1:], field.Name))
			}
		}
		mapping.commands = append(mapping.commands, command)
	}
	return mapping
}

func (mapping *inputMapping) mapKeys(old Keys) (now Keys) {
	for bit, key := range mapping.keys {
		if old&(1<<bit) != 0 {
			now |= key
		}
	}
	return now
}

func (mapping *inputMapping) apply(in *protocol.Input) {
	in.Keys = uint32(mapping.mapKeys(Keys(in.Keys)))
	if !in.IsCommand {
		return
	}
	if in.Command >= uint32(len(mapping.commands)) || len(in.Args) < mapping.commands[in.Command].oldFieldCount {
		in.Command = noCommand
		return
	}
	command := mapping.commands[in.Command]
	args := make([]int32, len(command.oldIndexes))
	for i, from := range command.oldIndexes {
		if from >= 0 {
			args[i] = in.Args[from]
		}
	}
	in.Command = command.number
	in.Args = append(args, in.Args[command.oldFieldCount:]...)
}

// Renumber translates, in place, commands that were logged after the snapshot that w was restored
// from. Call it before Step, because another build may have written them. It matches keys, commands
// and their fields by name: those that are gone are dropped, and a new field is 0.
func (w *World) Renumber(logged []Command) {
	if w.inputMapping == nil {
		return
	}
	for i := range logged {
		w.inputMapping.apply(&logged[i].Input)
	}
}

// Messagegen generates the TypeScript SDK's message types and the message reference from the Go
// declarations in package protocol. Run it with "go generate ./protocol".
//
// It reads the source into a [Model], which belongs to no language, and passes that to one emitter
// for each output. To support another language, write an emitter and add it to [outputs].
//
// A struct with a messageType method is a message, and one with an Op method is a request. The model
// also has every struct that these lead to. Directives at the end of a doc comment say the rest:
//
//	//protocol:from player viewer   A message that these clients send.
//	//protocol:to player viewer     A message that these clients receive.
//	//protocol:http                 A struct that is the body of an HTTP response.
//	//protocol:oneof                A struct in which exactly one field is set.
//	//protocol:enum Name [closed]   A const block that is an enumeration. Later releases may add
//	                                values to it, unless it is closed.
//
// A field's tags refine its type:
//
//	enum:"Name"    The string is a value of that enumeration.
//	values:"a b"   The string is one of these values, or one that a later release adds.
//	raw:"traits"   The json.RawMessage holds a kind's traits.
//	null:"never"   The slice or map is never null.
//
// Write doc comments as for go doc. Each emitter translates links such as [protocol.Hello], and the
// names of the struct's own fields, into the names that its readers use.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

// outputs lists each generated file, relative to the module's root, with its emitter.
var outputs = []struct {
	path string
	emit func(*Model) string
}{
	{"web/sdk/messages.ts", emitTypeScriptTypes},
	{"web/sdk/protocol-constants.ts", emitTypeScriptConstants},
	{"docs/reference/messages.md", emitMarkdown},
}

func main() {
	root := flag.String("root", ".", "the module's root folder")
	flag.Parse()
	if err := generate(*root); err != nil {
		fmt.Fprintln(os.Stderr, "messagegen:", err)
		os.Exit(1)
	}
}

func generate(root string) error {
	model, err := load(os.DirFS(filepath.Join(root, "protocol")))
	if err != nil {
		return err
	}
	for _, output := range outputs {
		if err := os.WriteFile(filepath.Join(root, output.path), []byte(output.emit(model)), 0o644); err != nil {
			return err
		}
	}
	return nil
}

package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"slices"
	"strings"
)

// A loader builds a model from syntax alone, so it works even while the module does not compile.
type loader struct {
	files *token.FileSet
	model Model
	errs  []error

	// These hold the package's declarations.
	typeSpecs []*ast.TypeSpec
	methods   []*ast.FuncDecl

	// These index the model by Go name.
	structs   map[string]*Struct
	enums     map[string]*Enum
	constants map[string]*Constant

	// docs waits for the rest of the model, because a comment may refer to any declaration.
	docs []pendingDoc
}

// load reads the Go package at the root of a folder. It reports every mistake, with its position.
func load(folder fs.FS) (*Model, error) {
	l := &loader{
		files:     token.NewFileSet(),
		structs:   map[string]*Struct{},
		enums:     map[string]*Enum{},
		constants: map[string]*Constant{},
	}
	names, _ := fs.Glob(folder, "*.go") // Only a malformed pattern fails.
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		if err := l.readFile(folder, name); err != nil {
			return nil, err
		}
	}
	for _, method := range l.methods {
		l.addMessageOrRequest(method)
	}
	for _, spec := range l.typeSpecs {
		if _, isBody := directive(spec.Doc, "http"); isBody {
			l.structOf(spec)
		}
	}
	for _, spec := range l.typeSpecs {
		if s := l.structs[spec.Name.Name]; s != nil {
			l.model.Structs = append(l.model.Structs, s)
		}
	}
	for _, doc := range l.docs {
		*doc.target = l.parseDoc(doc)
	}
	return &l.model, errors.Join(l.errs...)
}

func (l *loader) fail(at ast.Node, format string, args ...any) {
	l.errs = append(l.errs, fmt.Errorf("%s: %s", l.files.Position(at.Pos()), fmt.Sprintf(format, args...)))
}

func (l *loader) readFile(folder fs.FS, name string) error {
	source, err := fs.ReadFile(folder, name)
	if err != nil {
		return err
	}
	file, err := parser.ParseFile(l.files, name, source, parser.ParseComments)
	if err != nil {
		return err
	}
	for _, declaration := range file.Decls {
		switch declaration := declaration.(type) {
		case *ast.FuncDecl:
			if declaration.Recv != nil {
				l.methods = append(l.methods, declaration)
			}
		case *ast.GenDecl:
			l.addDeclaration(declaration)
		}
	}
	return nil
}

func (l *loader) addDeclaration(declaration *ast.GenDecl) {
	var enum *Enum
	if args, isEnum := directive(declaration.Doc, "enum"); isEnum && len(args) > 0 {
		enum = &Enum{Name: args[0], Closed: slices.Contains(args[1:], "closed")}
		l.enums[enum.Name] = enum
		l.model.Enums = append(l.model.Enums, enum)
		l.docs = append(l.docs, pendingDoc{target: &enum.Doc, comment: declaration.Doc})
	}
	// The parser gives the comment of a lone declaration to the keyword, and not to the name.
	isLone := !declaration.Lparen.IsValid()
	for _, spec := range declaration.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			if isLone {
				spec.Doc = declaration.Doc
			}
			l.typeSpecs = append(l.typeSpecs, spec)
		case *ast.ValueSpec:
			if isLone {
				spec.Doc = declaration.Doc
			}
			if declaration.Tok == token.CONST && spec.Names[0].IsExported() {
				l.addConstant(spec, enum)
			}
		}
	}
}

// addConstant adds a constant to an enumeration, or to the model's own list if enum is nil.
func (l *loader) addConstant(spec *ast.ValueSpec, enum *Enum) {
	if len(spec.Values) != 1 {
		l.fail(spec, "give each constant its own line and value")
		return
	}
	c := &Constant{Name: spec.Names[0].Name}
	c.Value, c.IsString = l.literal(spec.Values[0])
	l.constants[c.Name] = c
	l.docs = append(l.docs, pendingDoc{target: &c.Doc, comment: spec.Doc, subject: DocPart{Constant: c}})
	if enum != nil {
		enum.Values = append(enum.Values, c)
	} else {
		l.model.Constants = append(l.model.Constants, c)
	}
}

// literal evaluates an expression that is made only of literals.
func (l *loader) literal(expression ast.Expr) (value string, isString bool) {
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, types.ExprString(expression))
	if err != nil || result.Value == nil {
		l.fail(expression, "%s must be written with literals", types.ExprString(expression))
		return "", false
	}
	if result.Value.Kind() == constant.String {
		return constant.StringVal(result.Value), true
	}
	return result.Value.ExactString(), false
}

// addMessageOrRequest adds the receiver of a messageType or an Op method, and ignores other methods.
func (l *loader) addMessageOrRequest(method *ast.FuncDecl) {
	receiver := types.ExprString(method.Recv.List[0].Type)
	isMessage := method.Name.Name == "messageType" && receiver != "Unknown"
	if !isMessage && method.Name.Name != "Op" {
		return
	}
	spec := l.typeSpec(receiver)
	returned, isReturn := method.Body.List[0].(*ast.ReturnStmt)
	if spec == nil || !isReturn {
		l.fail(method, "%s must have a value receiver, and only return its name", method.Name.Name)
		return
	}
	name, _ := l.literal(returned.Results[0])
	s := l.structOf(spec)
	if !isMessage {
		result := l.typeOf(method.Type.Results.List[1].Type, "")
		if result.Kind != kindStruct {
			l.fail(method, "the result of %s must be a struct", receiver)
		}
		s.Request = &Request{Op: name, Result: result.Struct}
		return
	}
	s.Message = &Message{Type: name, From: l.clients(spec, "from"), To: l.clients(spec, "to")}
	if len(s.Message.From)+len(s.Message.To) == 0 {
		l.fail(spec, "the message %s needs a //protocol:from or a //protocol:to directive", receiver)
	}
}

// clients returns the clients that a message's from or to directive names.
func (l *loader) clients(spec *ast.TypeSpec, direction string) (clients []Client) {
	names, _ := directive(spec.Doc, direction)
	for _, name := range names {
		if client := Client(name); client == player || client == viewer {
			clients = append(clients, client)
		} else {
			l.fail(spec, "a client is a player or a viewer, not %q", name)
		}
	}
	return clients
}

// directive returns the arguments of a comment's "//protocol:name" line.
func directive(comment *ast.CommentGroup, name string) (args []string, found bool) {
	if comment == nil {
		return nil, false
	}
	for _, line := range comment.List {
		if words := strings.Fields(line.Text); words[0] == "//protocol:"+name {
			return words[1:], true
		}
	}
	return nil, false
}

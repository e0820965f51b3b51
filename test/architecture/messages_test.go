package architecture_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// playerFacingPackages are the packages whose errors, pauses and endings reach a player's screen.
var playerFacingPackages = []string{
	"actors/battle", "actors/lobby", "actors/player", "internal/matchmaking", "internal/economy",
	"persistence/accounts", "persistence/rulestore", "persistence/streams",
	"internal/gateway", "internal/gateway/admission", "internal/gateway/ratelimit",
	"internal/services/auth", "internal/services/friends", "internal/services/shop", "internal/services/spectate",
	"internal/services/documents", "internal/services/inbox", "persistence/documents",
	"internal/clan", "internal/services/clans", "internal/services/names", "persistence/clans",
	"internal/services/chat", "internal/services/lobby", "internal/services/presence", "internal/services/router",
	"internal/services/blocks", "internal/services/privacy",
	"internal/services/reports", "persistence/reports",
}

var (
	// operatorsWords finds flags, the names of the server's parts, and the text of other errors.
	operatorsWords = regexp.MustCompile(`--[a-z]` +
		`|\b(nodes?|cluster|gateway|NATS|streams?|log|tokens?|tickets?|nonce|audience|subject)\b` +
		`|%[.\d]*[vw]|\.Error\(\)`)
	// programmingErrors finds the errors that only a faulty client program can cause. Players never see their text.
	programmingErrors = regexp.MustCompile(`Error(Unknown\w+|BadParameter|KeyReused)\b|Code: code\b|args are malformed`)
)

// playersMessage returns the source of a node that makes a message for a player, or "" for any other.
func playersMessage(node ast.Node) string {
	var parts []ast.Expr
	switch node := node.(type) {
	case *ast.CompositeLit:
		messageTypes := []string{"protocol.Error", "protocol.Ended", "protocol.Paused"}
		if node.Type != nil && slices.Contains(messageTypes, types.ExprString(node.Type)) {
			parts = node.Elts
		}
	case *ast.CallExpr:
		name := types.ExprString(node.Fun)
		isRejection := (name == "refuse" || name == "reject") &&
			strings.HasPrefix(types.ExprString(node.Args[0]), "protocol.Error")
		if isRejection || name == "unavailable" || strings.HasSuffix(name, ".RejectUnavailable") {
			parts = node.Args
		}
	}
	var source []string
	for _, part := range parts {
		if pair, ok := part.(*ast.KeyValueExpr); ok {
			source = append(source, types.ExprString(pair.Key)+":")
			part = pair.Value
		}
		source = append(source, types.ExprString(part))
	}
	return strings.Join(source, " ")
}

func TestPlayersAreToldNothingThatIsMeantForOperators(t *testing.T) {
	positions := token.NewFileSet()
	messages := 0
	for _, dir := range playerFacingPackages {
		paths, _ := filepath.Glob(filepath.Join("../..", dir, "*.go")) // Only a malformed pattern fails.
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(positions, path, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				message := playersMessage(node)
				if message == "" || programmingErrors.MatchString(message) {
					continue
				}
				messages++
				if word := operatorsWords.FindString(message); word != "" {
					t.Errorf("%s: a player would read %q in %s; use plain words, and log the cause",
						positions.Position(node.Pos()), word, message)
				}
			}
		}
	}
	if messages < 50 {
		t.Errorf("only %d messages were found, so this test has lost track of how they are made", messages)
	}
}

package httpapi

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/reports"
	"github.com/fogline/fogline/protocol"
)

// openAPIDocument is the part of openapi.json that the tests compare with the code.
type openAPIDocument struct {
	Paths map[string]map[string]struct {
		Security []struct{ APIKey []string }
	}
	Components struct {
		Schemas map[string]struct{ Properties map[string]any }
	}
}

func parseOpenAPI(t *testing.T) openAPIDocument {
	var document openAPIDocument
	if err := json.Unmarshal(openAPI, &document); err != nil {
		t.Fatal(err)
	}
	return document
}

func TestOpenAPIListsEveryRouteWithItsScope(t *testing.T) {
	described := map[string]string{}
	for path, operations := range parseOpenAPI(t).Paths {
		for method, operation := range operations {
			described[strings.ToUpper(method)+" "+path] = fmt.Sprint(operation.Security)
		}
	}
	served := map[string]string{}
	for _, route := range routes {
		served[route.pattern] = "[{[" + route.scope + "]}]"
	}
	if !maps.Equal(described, served) {
		t.Errorf("described:\n%v\nserved:\n%v", described, served)
	}
}

func TestOpenAPISchemasHaveTheKeysOfTheGoTypes(t *testing.T) {
	types := map[string]any{
		"Error":         protocol.Error{},
		"Account":       operator.AccountSummary{},
		"Login":         accounts.Login{},
		"Ban":           accounts.Ban{},
		"Credit":        creditRequest{},
		"Transaction":   operator.TransactionRequest{},
		"Receipt":       operator.Receipt{},
		"Clan":          protocol.Clan{},
		"ClanMember":    protocol.ClanMember{},
		"Player":        protocol.Player{},
		"BattleRequest": operator.BattleRequest{},
		"BattleCreated": operator.RequestedBattle{},
		"Result":        operator.Result{},
		"Participant":   operator.Participant{},
		"BoardList":     operator.BoardList{},
		"Board":         protocol.Board{},
		"BoardPrize":    protocol.BoardPrize{},
		"Scores":        protocol.Scores{},
		"ScoreEntry":    protocol.ScoreEntry{},
		"Score":         scoreRequest{},
		"BoardEntry":    operator.BoardEntry{},
		"Ratings":       protocol.Leaderboard{},
		"Page":          operator.ResultPage{},

		"Mute":             protocol.Mute{},
		"MuteRequest":      muteRequest{},
		"RenameRequest":    renameRequest{},
		"ModeratedAccount": operator.ModeratedAccount{},
		"ReportPage":       operator.ReportPage{},
		"ReportSummary":    operator.ReportSummary{},
		"Report":           operator.Report{},
		"Filing":           operator.Filing{},
		"ReportedLine":     reports.Line{},
		"Closure":          reports.Closure{},
		"CloseRequest":     closeRequest{},
		"ClosedReport":     operator.ClosedReport{},

		"DocumentInfo":    protocol.DocumentInfo{},
		"Document":        protocol.Document{},
		"Documents":       protocol.Documents{},
		"DocumentWrite":   operator.DocumentWrite{},
		"RemovedDocument": operator.RemovedDocument{},
		"Notice":          protocol.Notice{},
		"Inbox":           protocol.Inbox{},
		"NoticeRequest":   operator.NoticeRequest{},
		"SentNotice":      operator.SentNotice{},
	}
	for name, schema := range parseOpenAPI(t).Components.Schemas {
		var keys []string
		for _, field := range reflect.VisibleFields(reflect.TypeOf(types[name])) {
			if field.Anonymous {
				continue
			}
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			keys = append(keys, key)
		}
		slices.Sort(keys)
		if !slices.Equal(keys, slices.Sorted(maps.Keys(schema.Properties))) {
			t.Errorf("%s has the keys %v, and its schema %v", name, keys, schema.Properties)
		}
	}
}

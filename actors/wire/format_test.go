package wire

import (
	"encoding"
	"fmt"
	"testing"

	"github.com/fogline/fogline/internal/testutil/formattest"
)

// A rolling upgrade mixes builds, so kind bytes, JSON keys and binary layouts must never change.
func TestMessagesKeepTheirEncoding(t *testing.T) {
	var lines []string
	for _, zero := range kinds {
		if zero == nil {
			continue
		}
		message := formattest.Filled(zero)
		payload := encode(t, message)
		body := string(payload[2:])
		if _, isBinary := message.(encoding.BinaryAppender); isBinary {
			body = fmt.Sprintf("%x", body)
		}
		header := fmt.Sprintf("version %d kind %d droppable %t", payload[0], payload[1], Droppable(message))
		lines = append(lines, header+" "+body)
	}
	formattest.CheckGolden(t, "testdata/messages.golden", lines)
}

func TestSubjectsAndStatesKeepTheirSpelling(t *testing.T) {
	formattest.CheckGolden(t, "testdata/names.golden", []string{
		LobbySubject, AllNodesSubject, RenamesSubject,
		NodeSubject("ID"), BattleSubject("ID"), NewsSubject("ID"), TeamSubject("ID", 1),
		PlayerSubject("ID"), RoomSubject(1), WitnessSubject("ID"),
		RoleGateway, RoleBattle, RoleLobby,
		NodeReady, NodeDraining, NodeDrained, NodeDown, NodeLeft, NodeCutOff,
		BattleLoading, BattleRunning, BattleAsleep, BattlePaused, BattleStalled,
		BattleMoving, BattleEnding, BattleUnplaced, BattleQuarantined,
		PingSubject("ID"),
	})
}

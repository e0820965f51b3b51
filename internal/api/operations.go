package api

import (
	"net/http"

	"github.com/fogline/fogline/internal/backoffice"
)

func showAccount(office backoffice.Office, r *http.Request) (any, error) {
	account, err := office.Find(r.Context(), r.PathValue("player"))
	if err != nil {
		return nil, err
	}
	return backoffice.Summarize(account), nil
}

type creditRequest struct {
	Key    string `json:"key"`
	Amount int64  `json:"amount"`
}

func credit(office backoffice.Office, r *http.Request) (any, error) {
	request, err := read[creditRequest](r)
	if err != nil {
		return nil, err
	}
	return office.Grant(r.Context(), r.PathValue("player"), request.Amount, request.Key)
}

type battleCreated struct {
	ID     string `json:"id"`
	Repeat bool   `json:"repeat"`
}

func createBattle(office backoffice.Office, r *http.Request) (any, error) {
	request, err := read[backoffice.BattleRequest](r)
	if err != nil {
		return nil, err
	}
	id, repeat, err := office.StartBattle(r.Context(), request)
	return battleCreated{id, repeat}, err
}

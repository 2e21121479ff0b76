"""Third parties' servers, which act for their own users: their keys, their players and their feed."""

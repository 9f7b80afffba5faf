//! NATS servers with credentials, limits and permissions.

use crate::support::*;

fn node(postgres: &Postgres, nats: &Nats, credentials: &str) -> ServerBuilder {
    let url = format!("nats://{credentials}@127.0.0.1:{}", nats.port);
    Server::with(&format!("--database {} --nats {url} --lease 80s --rate-limits off", postgres.url()))
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn credentials_are_percent_decoded() {
    let postgres = Postgres::start().await;
    for (authorization, credentials) in [
        (r#"user: "a b", password: "p@ss""#, "a%20b:p%40ss"),
        (r#"user: ada, password: "abc=""#, "ada:abc="),
        (r#"token: "abc=""#, "abc%3D"),
    ] {
        let nats = Nats::with_config(&format!("authorization {{ {authorization} }}")).await;
        assert_eq!(node(&postgres, &nats, credentials).start().await.get("/healthz").await.0, 200);
        assert!(node(&postgres, &nats, "ada:wrong").startup_error().await.contains("NATS"));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn the_documented_subjects_suffice_with_a_small_max_payload_and_others_are_refused_at_start() {
    let config = r#"
        max_payload: 1024
        authorization { users: [
            { user: both, password: x, permissions: { publish: "ingstr.node.*", subscribe: "ingstr.node.*" } }
            { user: reader, password: x, permissions: { publish: "other", subscribe: "ingstr.node.*" } }
            { user: writer, password: x, permissions: { publish: "ingstr.node.*", subscribe: "other" } }
        ] }"#;
    let (postgres, nats) = (Postgres::start().await, Nats::with_config(config).await);
    for credentials in ["reader:x", "writer:x"] {
        let error = node(&postgres, &nats, credentials).startup_error().await;
        assert!(error.contains("publish and subscribe to ingstr.node.*"), "{error}");
    }
    let (owner, other) =
        (node(&postgres, &nats, "both:x").start().await, node(&postgres, &nats, "both:x").start().await);
    let (room, mut ada) = owner.solo(solo_chain()).await;
    for command in long_chain(50) {
        ada.play(command).await;
    }
    assert_eq!(other.watch(&room).await.last("snapshot")["history"].as_array().unwrap().len(), 50);
}

// Generated from the backend by `npm run types`. Do not edit.

export interface paths {
    "/api/verdict/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Session
         * @description Who the caller is, and whether a key is needed.
         */
        get: operations["read_session"];
        put?: never;
        /**
         * Sign In
         * @description Sets the cookie. It lasts 30 days, or until its key is revoked.
         */
        post: operations["sign_in"];
        /**
         * Sign Out
         * @description Ends the sign-in on the server, and removes the cookie.
         */
        delete: operations["sign_out"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/shared/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Shared
         * @description Needs no key. Holds the cited passages, and by default nothing from the context, grounds, note or other trials.
         */
        get: operations["read_shared"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start Trial
         * @description Starts a trial and answers at once. A repeated `Idempotency-Key` returns the first trial.
         */
        post: operations["start_trial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/compare": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Compare Options
         * @description As `/start`, but ranks two to five options, and doing nothing, on one record.
         */
        post: operations["compare_options"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/estimate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Estimate Trial
         * @description How much of the record a trial would read, and its time, tokens and cost. It calls no model.
         */
        post: operations["estimate_trial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/appeal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Appeal Ruling
         * @description Starts a new trial on the same exhibits, with grounds or new documents. The first is untouched.
         */
        post: operations["appeal_ruling"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/filing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Filing
         * @description The case as it was filed, with its files' ids, to change and file again.
         */
        get: operations["read_filing"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/detect-domain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Detect Domain
         * @description A first guess from the question's words. It costs no model call.
         */
        post: operations["detect_domain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/formats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Formats
         * @description The audiences that a plan can be written for.
         */
        get: operations["list_formats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/domains": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Domains
         * @description The built-in domains and the operator's own.
         */
        get: operations["list_domains"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/disclosure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Disclosure
         * @description Which models will hear a case, where its text will go, and the defaults.
         */
        get: operations["read_disclosure"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/examples": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Examples
         * @description Fictional cases to try.
         */
        get: operations["list_examples"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/examples/estimates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Estimate Examples
         * @description What each example would take on today's models, by its id. Empty if a model cannot be used.
         */
        get: operations["estimate_examples"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/exhibits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Uploads
         * @description The caller's uploads: those that no trial uses, then the others, each newest first.
         */
        get: operations["list_uploads"];
        put?: never;
        /**
         * Upload Exhibit
         * @description Reads a file into passages, and keeps it.
         *
         *     With `Accept: text/event-stream`, each scanned page sends `{done, total}`, and the last event is the reply or
         *     `{detail}`. Hanging up then stops the reading.
         */
        post: operations["upload_exhibit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/examples/{example_id}/exhibits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload Example
         * @description Uploads an example's documents as the caller's own.
         */
        post: operations["upload_example"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/exhibits/{exhibit_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Upload
         * @description What was read in one of the caller's files, as `POST /exhibits` gave it.
         */
        get: operations["read_upload"];
        put?: never;
        post?: never;
        /**
         * Erase Upload
         * @description Erases an upload that no trial uses, with its original.
         */
        delete: operations["erase_upload"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/exhibits/{exhibit}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Exhibit
         * @description All passages of one exhibit, such as `E2`.
         */
        get: operations["read_exhibit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/exhibits/{exhibit}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download Exhibit
         * @description The file as it was uploaded, with nothing masked. With no original, the passages as a text file.
         */
        get: operations["download_exhibit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/passages/{passage_id}/picture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Draw Passage
         * @description The passage's page in a PDF or a photo, with the passage marked.
         */
        get: operations["draw_passage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/passages/{passage_id}/grid": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Show Row
         * @description A cited row among its neighbours, under its table's headings.
         */
        get: operations["show_row"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/sessions/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read History
         * @description The caller's trials, newest first.
         */
        get: operations["read_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/sessions/analytics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Analytics
         * @description Counts over the caller's trials.
         */
        get: operations["read_analytics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/followup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask Follow Up
         * @description Answers from the record, under the same guards, and keeps the answer even if the caller hangs up.
         */
        post: operations["ask_follow_up"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/jobs/followup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start Follow Up
         * @description As `POST /{id}/followup`, but answers at once, with the trial's jobs.
         */
        post: operations["start_follow_up"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/jobs/stress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start Stress
         * @description As `POST /{id}/stress`, but answers at once, with the trial's jobs.
         */
        post: operations["start_stress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/jobs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Jobs
         * @description The follow-up questions and stress tests that are running, done or failed, oldest first.
         */
        get: operations["list_jobs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/jobs/{job_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Withdraw Job
         * @description Stops and erases a job that is running, or erases one that failed. One that is done stays.
         */
        delete: operations["withdraw_job"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/followups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Follow Ups
         * @description The follow-up questions so far, oldest first.
         */
        get: operations["list_follow_ups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Share Trial
         * @description The trial's read-only link. If there is none and `create` is not false, one is made with nothing private.
         */
        get: operations["share_trial"];
        put?: never;
        /**
         * Choose Share
         * @description Makes the link, or changes what it shows. Its address stays.
         */
        post: operations["choose_share"];
        /**
         * Revoke Share
         * @description The link stops working at once. Sharing again makes a new one.
         */
        delete: operations["revoke_share"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/share/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Preview Share
         * @description Exactly what a link with these choices would show. Makes no link.
         */
        get: operations["preview_share"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/share/paragraphs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Share Paragraphs
         * @description Each text of that preview once, with the id that hides it.
         */
        get: operations["list_share_paragraphs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/monitor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Monitor
         * @description All owners' trials, latency and errors by role, objections by guard, and spending.
         */
        get: operations["read_monitor"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/monitor/{session_id}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Timeline
         * @description Any trial's audit log. Case text is left out unless the trial is the operator's own.
         */
        get: operations["read_timeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/settings/model": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Model Settings
         * @description What is saved, what is in use, and which settings of the environment win. A key is never sent back.
         */
        get: operations["read_model_settings"];
        /**
         * Save Model Settings
         * @description Takes effect at once, for every worker. A trial that has begun keeps its models.
         */
        put: operations["save_model_settings"];
        post?: never;
        /**
         * Forget Model Settings
         * @description Erases the saved choice, and every saved address and key.
         */
        delete: operations["forget_model_settings"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/settings/model/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List Served Models
         * @description The models that a server says it has. Nothing is stored.
         */
        post: operations["list_served_models"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/settings/model/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Test Model
         * @description Runs one real guarded act on this choice or, with no body, on each model in use. Nothing is stored.
         */
        post: operations["test_model"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/calibration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Calibration
         * @description How well the court's probabilities foretold the outcomes that the caller has recorded.
         */
        get: operations["read_calibration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Analysis
         * @description Grades, the graph of claims, stability and what would change the ruling. Each score is a heuristic.
         */
        get: operations["read_analysis"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/stress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Stress
         * @description The stress test, or null if none was made.
         */
        get: operations["read_stress"];
        put?: never;
        /**
         * Stress Ruling
         * @description Votes again without each key claim, without each exhibit, and on the opposite question.
         *
         *     Answers when all votes are in. It joins a test that is running, and takes no vote twice.
         */
        post: operations["stress_ruling"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/outcome": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Outcome
         * @description The outcome, or null if none was recorded.
         */
        get: operations["read_outcome"];
        put?: never;
        /**
         * Record Outcome
         * @description Whether the proposition proved right, whatever the ruling was.
         *
         *     A trial and its appeals share one outcome, and a second answer replaces the first.
         */
        post: operations["record_outcome"];
        /**
         * Remove Outcome
         * @description Erases the outcome and its note, for the trial and its appeals. Gives what was removed, or null.
         */
        delete: operations["remove_outcome"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/graph/topology": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Topology
         * @description The graph that every trial runs on.
         */
        get: operations["read_topology"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/graph": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Graph
         * @description The graph with each node's status, and the witnesses really called.
         */
        get: operations["read_graph"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Status
         * @description How far the trial has come, or its place in the queue.
         */
        get: operations["read_status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/result": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Result
         * @description For a mistrial or a cancelled trial: what exists, with `verdict` null unless one was delivered.
         */
        get: operations["read_result"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Account
         * @description The headline, figures and notices that every view and report gives, as they stand at any stage.
         */
        get: operations["read_account"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Review Trial
         * @description Answers a trial that waits for review. A second answer is refused. A dismissed trial is cancelled.
         */
        post: operations["review_trial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel Trial
         * @description Stops the trial and keeps what exists.
         */
        post: operations["cancel_trial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume Trial
         * @description Goes on after a mistrial. No accepted act is paid for again.
         */
        post: operations["resume_trial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/retrial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retry Trial
         * @description Starts a new trial of the same question, context, options and exhibits, on today's settings.
         */
        post: operations["retry_trial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/holders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Holders
         * @description The other trials whose sealed records hold some of this one's text, and would after it is erased.
         */
        get: operations["list_holders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete Trial
         * @description Erases the trial, its checkpoints, and the exhibits that no other trial uses.
         */
        delete: operations["delete_trial"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/export/{format}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Report
         * @description The report as `markdown`, `pdf` or `docx`, the Result as `json`, or a format that a plugin adds.
         */
        get: operations["export_report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Record
         * @description The file that `verdict verify` reads. It holds every exhibit, prompt and reply. Keep it as it comes.
         */
        get: operations["read_record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/verdict/{session_id}/proof": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Proof
         * @description This server's own check of the record. To check without trusting it, run `verdict verify`.
         */
        get: operations["read_proof"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Health
         * @description Checks the database, the queue, the workers and the circuit breakers. Spends no tokens.
         */
        get: operations["read_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Metrics
         * @description JSON, or Prometheus text when `Accept` asks for it. For the operator alone.
         */
        get: operations["read_metrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * AbsenceCheck
         * @description Whether the record really lacks what a claim says that it lacks.
         */
        AbsenceCheck: {
            /** Claim Id */
            claim_id: string;
            /**
             * Status
             * @description The claim stands only on `not_found`.
             * @enum {string}
             */
            status: "found" | "not_found" | "not_read";
            /** Finding */
            finding: string;
            /** Citations */
            citations: components["schemas"]["Citation"][];
        };
        /** AbsenceChecked */
        AbsenceChecked: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "absence_checked";
            data: components["schemas"]["AbsenceCheck"];
        };
        /**
         * Acceptance
         * @description An act's guarded output. A resumed trial reuses it.
         */
        Acceptance: {
            /** Act */
            act: string;
            /**
             * Kind
             * @description The name of the output's type.
             */
            kind: string;
            value: components["schemas"]["JsonValue"];
            /**
             * Passage Ids
             * @description What the role was shown.
             */
            passage_ids: string[];
            /** Guards */
            guards: {
                [key: string]: "passed" | "failed" | "unchecked";
            };
            /** Attempts */
            attempts: number;
        };
        /** Account */
        Account: {
            /** Session Id */
            session_id: string;
            /**
             * Day
             * @description On which the case was filed, in UTC, so that every reader is told the same one.
             */
            day: string;
            /** Ruling */
            ruling: ("proceed" | "reject" | "conditional" | "undecided") | null;
            /** Headline */
            headline: string;
            /** Meaning */
            meaning: string;
            /**
             * Subject
             * @description The proposition. In a comparison, the statement of the option that ranks first.
             */
            subject: string;
            /** Notices */
            notices: components["schemas"]["RulingNotice"][];
            /**
             * On Appeal
             * @description What a later appeal made of this ruling. A notice says it in words.
             */
            on_appeal: ("upheld" | "amended" | "overturned") | null;
            /** @description What this trial changed, if it is an appeal. */
            changes: components["schemas"]["ToldChanges"] | null;
            /**
             * Counts
             * @description Each can be counted again from the findings, the claims and the votes.
             */
            counts: components["schemas"]["Figure"][];
            /** @description The only probability. Null if nothing was decided. */
            chance: components["schemas"]["Figure"] | null;
            /** Conditions */
            conditions: string[];
            /** About Conditions */
            about_conditions: string | null;
            /**
             * Checks
             * @description By a claim's id, or `F2` for the second finding. A plain assumption has none.
             */
            checks: {
                [key: string]: components["schemas"]["Checked"];
            };
            /** Gaps */
            gaps: string[];
            /**
             * Adjustments
             * @description Requests that were changed to suit a provider. No evidence is missing for them.
             */
            adjustments: string[];
        };
        /** ActAccepted */
        ActAccepted: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "act_accepted";
            data: components["schemas"]["Acceptance"];
        };
        /** Action */
        Action: {
            /** Action */
            action: string;
            /**
             * Due
             * Format: date
             */
            due: string;
        };
        /**
         * AdvocateScores
         * @description A witness is a model too, so this says nothing about whether rulings were right.
         */
        AdvocateScores: {
            /** Sustained */
            sustained: number;
            /** Overruled */
            overruled: number;
            /** Inconclusive */
            inconclusive: number;
            /** @description The advocate's confidence in a claim, against whether the witness sustained it. */
            scores: components["schemas"]["Scores"];
        };
        /** AgentMetrics */
        AgentMetrics: {
            /** Invocations */
            invocations: number;
            /** Failures */
            failures: number;
            /** Error Rate */
            error_rate: number;
            /** P50 Duration Ms */
            p50_duration_ms: number;
            /** P95 Duration Ms */
            p95_duration_ms: number;
            /** P99 Duration Ms */
            p99_duration_ms: number;
        };
        /** Analysis */
        Analysis: {
            research_quality: components["schemas"]["Quality"];
            /** Argument Quality */
            argument_quality: {
                [key: string]: components["schemas"]["Quality"];
            };
            /** Argument Graphs */
            argument_graphs: {
                [key: string]: components["schemas"]["ArgumentGraph"];
            };
            /** Common Ground */
            common_ground: components["schemas"]["CommonGround"][];
            verdict_stability: components["schemas"]["Stability"];
            what_would_change: components["schemas"]["WhatWouldChange"];
            /**
             * Contingencies
             * @description What the plan must be ready for.
             */
            contingencies: string[];
            /** @description The ruling's probability as corrected by its owner's recorded outcomes, once that has proved to help. */
            calibrated: components["schemas"]["Calibrated"] | null;
        };
        /** AnalysisComplete */
        AnalysisComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "analysis_complete";
            data: components["schemas"]["Analysis"];
        };
        /** Analytics */
        Analytics: {
            /** Total Sessions */
            total_sessions: number;
            /** Completed Sessions */
            completed_sessions: number;
            /** Completion Rate */
            completion_rate: number;
            /**
             * Ruling Distribution
             * @description Of each decision's last ruling.
             */
            ruling_distribution: {
                [key: string]: number;
            };
            /** Domain Breakdown */
            domain_breakdown: {
                [key: string]: number;
            };
            /** Format Usage */
            format_usage: {
                [key: string]: number;
            };
            /**
             * Avg Verdict Confidence
             * @description Over the rulings that decided something. Null while there are none.
             */
            avg_verdict_confidence: number | null;
        };
        /**
         * Answer
         * @description One side's reply to the judge's question.
         */
        Answer: {
            /**
             * Calculation
             * @description Arithmetic on the cited figures, as the model wrote it. A semicolon separates its steps.
             */
            calculation: string | null;
            /**
             * Computed
             * @description Each step with the result that code found, such as `80*12 = 960`.
             * @default []
             */
            computed: string[];
            /**
             * Agent
             * @enum {string}
             */
            agent: "prosecutor" | "defense";
            /** Question */
            question: string;
            /** Answer */
            answer: string;
            /** Claim Ids */
            claim_ids: string[];
            /** Citations */
            citations: components["schemas"]["Citation"][];
        };
        /** AnswerComplete */
        AnswerComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "answer_complete";
            data: components["schemas"]["Answer"];
        };
        /**
         * Appeal
         * @description Holds what it needs of the first trial, so that it can be checked alone and outlives a deletion.
         */
        Appeal: {
            /** Session Id */
            session_id: string;
            /** Record Hash */
            record_hash: string;
            /** Grounds */
            grounds: string;
            /**
             * Exhibit Count
             * @description So many exhibits come from the first trial, under the same numbers. The rest are new.
             */
            exhibit_count: number;
            framing: components["schemas"]["Framing"];
            /** Proposition */
            proposition: string;
            /**
             * Ruling
             * @enum {string}
             */
            ruling: "proceed" | "reject" | "conditional" | "undecided";
            /** Probability */
            probability: number;
            /**
             * Cited
             * @description Ids of the passages behind the first ruling.
             */
            cited: string[];
            /** Arguments */
            arguments: components["schemas"]["Argument"][];
            /** Testimony */
            testimony: components["schemas"]["Testimony"][];
            /** @description The first trial's, which need not be done again. */
            reading: components["schemas"]["Reading"] | null;
            /**
             * Ranked First
             * @description In a comparison, the name of the winner, or of each option in a tie.
             * @default []
             */
            ranked_first: string[];
            /**
             * Struck Earlier
             * @description If the first trial was itself an appeal, what reviewers struck in the trials before it.
             * @default {}
             */
            struck_earlier: {
                [key: string]: components["schemas"]["Claim"][];
            };
        };
        /** AppealCompared */
        AppealCompared: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "appeal_compared";
            data: components["schemas"]["Changes"];
        };
        /** AppealFiling */
        AppealFiling: {
            /** Documents */
            documents?: components["schemas"]["TextDocument"][] | null;
            /**
             * Exhibit Ids
             * @description From `POST /exhibits`.
             */
            exhibit_ids?: string[] | null;
            /**
             * Admit
             * @description For an id in `exhibit_ids`, the numbers of its withheld passages that the court is to read all the same.
             */
            admit?: {
                [key: string]: number[];
            } | null;
            /**
             * Grounds
             * @default
             */
            grounds: string;
        };
        /** AppealReport */
        AppealReport: {
            /**
             * Session Id
             * @description The first trial's.
             */
            session_id: string;
            /**
             * Grounds
             * @description Null on a shared page.
             */
            grounds: string | null;
            /** @description Null until there is a ruling. */
            changes: components["schemas"]["Changes"] | null;
        };
        /** Argument */
        Argument: {
            /**
             * Agent
             * @enum {string}
             */
            agent: "prosecutor" | "defense";
            /** Opening */
            opening: string;
            /** Claims */
            claims: components["schemas"]["Claim"][];
            /**
             * Struck Claims
             * @default []
             */
            struck_claims: components["schemas"]["StruckClaim"][];
            /** Confidence */
            confidence: number;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
        };
        /** ArgumentComplete */
        ArgumentComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "defense_complete" | "prosecutor_complete";
            data: components["schemas"]["Argument"];
        };
        /** ArgumentGraph */
        ArgumentGraph: {
            /** Nodes */
            nodes: components["schemas"]["ClaimNode"][];
            /**
             * Foundations
             * @description Claims that build on no other.
             */
            foundations: string[];
            /**
             * Critical Path
             * @description The longest chain, from its foundation up.
             */
            critical_path: string[];
            /**
             * Concentration
             * @description The largest share of the side's claims that falls with one claim.
             */
            concentration: number;
        };
        /** Artifact */
        Artifact: {
            /** Name */
            name: string;
            /** Sha256 */
            sha256: string;
        };
        /** Bin */
        Bin: {
            /** Low */
            low: number;
            /** High */
            high: number;
            /** N */
            n: number;
            /** Mean Probability */
            mean_probability: number;
            /** Share Held */
            share_held: number;
        };
        /** Body_upload_exhibit */
        Body_upload_exhibit: {
            /**
             * File
             * Format: binary
             */
            file: string;
        };
        /**
         * Box
         * @description A part of a page as it is shown, in fractions of its width and height from the top left.
         */
        Box: {
            /**
             * Page
             * @description Counted from 1.
             */
            page: number;
            /** Left */
            left: number;
            /** Top */
            top: number;
            /** Right */
            right: number;
            /** Bottom */
            bottom: number;
        };
        /** Calibrated */
        Calibrated: {
            /** Probability */
            probability: number;
            /**
             * Method
             * @enum {string}
             */
            method: "platt" | "isotonic";
            /** Outcomes */
            outcomes: number;
        };
        /** Calibration */
        Calibration: {
            overall: components["schemas"]["Scores"];
            /** By Domain */
            by_domain: {
                [key: string]: components["schemas"]["Scores"];
            };
            /** By Model */
            by_model: {
                [key: string]: components["schemas"]["ModelScores"];
            };
            /** Advocates */
            advocates: {
                [key: string]: components["schemas"]["AdvocateScores"];
            };
        };
        /** Call */
        Call: {
            /** Act */
            act: string;
            /** Attempt */
            attempt: number;
            /**
             * Role
             * @enum {string}
             */
            role: "research" | "advocate" | "examiner" | "witness" | "judge" | "synthesis";
            /** Model */
            model: string;
            /** Messages */
            messages: components["schemas"]["Message"][];
            /** Passage Ids */
            passage_ids: string[];
            /** Temperature */
            temperature: number;
            /** Max Tokens */
            max_tokens: number;
            reply: components["schemas"]["Reply"];
            /**
             * Cost Usd
             * @description Null when the model's price is unknown.
             */
            cost_usd: number | null;
            /** Seconds */
            seconds: number;
        };
        /** CallFailed */
        CallFailed: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "call_failed";
            data: components["schemas"]["FailedCall"];
        };
        /** Case */
        Case: {
            decision: components["schemas"]["Decision"];
            /**
             * Output Format
             * @enum {string}
             */
            output_format: "executive" | "technical" | "legal" | "investor";
            /**
             * Domain
             * @description Provisional, from the question's words. The framing settles it.
             */
            domain: string;
            /** Web Search */
            web_search: boolean;
            /**
             * Review
             * @enum {string}
             */
            review: "never" | "auto" | "always";
            /** Exhibits */
            exhibits: components["schemas"]["ExhibitSummary"][];
            settings: components["schemas"]["TrialSettings"];
            /**
             * Version
             * @description Of the Verdict that opened the trial.
             */
            version: string;
            /**
             * Rules
             * @description The rules under which it was opened.
             * @default 1
             */
            rules: number;
            /**
             * Reading
             * @default auto
             * @enum {string}
             */
            reading: "auto" | "full";
            /**
             * Stop At Ruling
             * @default false
             */
            stop_at_ruling: boolean;
            /**
             * Options
             * @description What a comparison ranks, beside doing nothing.
             * @default []
             */
            options: string[];
            appeal: components["schemas"]["Appeal"] | null;
            /**
             * Retrial Of
             * @description The trial that this one holds afresh.
             */
            retrial_of: string | null;
            /**
             * Corrections
             * @description By judges, from the owner's outcomes when the case was filed.
             * @default {}
             */
            corrections: {
                [key: string]: components["schemas"]["Correction"];
            };
            /**
             * Depth
             * @description How many remote witnesses stand between a person and this trial.
             * @default 0
             */
            depth: number;
        };
        /** Cell */
        Cell: {
            /** Criterion */
            criterion: string;
            /**
             * Rating
             * @description `disputed` if no rating has a majority of the rankings.
             */
            rating: ("strong" | "fair" | "weak" | "unknown") | "disputed";
            /**
             * Citations
             * @description Empty if the rating is the judge's own opinion.
             */
            citations: components["schemas"]["Citation"][];
        };
        /** Changed */
        Changed: {
            /** Session Id */
            session_id: string;
            /**
             * Status
             * @enum {string}
             */
            status: "created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled";
        };
        /** Changes */
        Changes: {
            /** Summary */
            summary: string;
            /** Proposition Before */
            proposition_before: string;
            /**
             * Ruling Before
             * @enum {string}
             */
            ruling_before: "proceed" | "reject" | "conditional" | "undecided";
            /**
             * Ruling After
             * @enum {string}
             */
            ruling_after: "proceed" | "reject" | "conditional" | "undecided";
            /** Probability Before */
            probability_before: number;
            /** Probability After */
            probability_after: number;
            /**
             * Ranked First Before
             * @default []
             */
            ranked_first_before: string[];
            /**
             * Ranked First After
             * @description In a comparison, the name of the winner, or of each option in a tie.
             * @default []
             */
            ranked_first_after: string[];
            /**
             * Ruling Changed
             * @description In a comparison, whether the winner did.
             */
            ruling_changed: boolean;
            /** Claims */
            claims: components["schemas"]["ClaimChange"][];
            /**
             * Decisive
             * @description Passages that this ruling cites and the first did not: those of the new exhibits, if it cites any.
             */
            decisive: components["schemas"]["Citation"][];
        };
        /** Check */
        Check: {
            /** Ok */
            ok: boolean;
            /** Detail */
            detail: string;
        };
        /** CheckRun */
        CheckRun: {
            /** Name */
            name: string;
            /** Shows */
            shows: string;
            /**
             * Status
             * @description `not_applicable` if there was nothing to check, as with the tally of a mistrial.
             *
             *     `not_run_again` if the record, or its start, was made under earlier rules, to which this check does not apply.
             * @enum {string}
             */
            status: "passed" | "failed" | "not_applicable" | "not_run_again";
            /**
             * Pointers
             * @description What was checked.
             */
            pointers: string[];
            /**
             * Flaws
             * @description The first few.
             */
            flaws: components["schemas"]["Flaw"][];
            /** Flaw Count */
            flaw_count: number;
        };
        /** Checked */
        Checked: {
            /**
             * Status
             * @enum {string}
             */
            status: "supported" | "contradicted" | "not_shown" | "unchecked" | "pending";
            /** Label */
            label: string;
            /** By Code */
            by_code: string;
            /**
             * By Model
             * @description What each of the two checked. Empty if it checked nothing.
             */
            by_model: string;
            /**
             * Effect
             * @description What the court did about it, unless that was to strike it or to let it stand.
             */
            effect: string;
            /**
             * Reason
             * @description The model's own, where the check went against it.
             */
            reason: string;
        };
        /**
         * Citation
         * @description Made by code from a passage. A model only ever points at an id.
         */
        Citation: {
            /** Passage Id */
            passage_id: string;
            /** Exhibit */
            exhibit: string;
            /** Locator */
            locator: string;
            /** Quote */
            quote: string;
            /** @description Set if the quotation is the result of a query. */
            query: components["schemas"]["Query"] | null;
        };
        /** CitedRow */
        CitedRow: {
            /** @description None if the passage is no row of a table with headings. */
            grid: components["schemas"]["RowGrid"] | null;
        };
        /** Claim */
        Claim: {
            /**
             * Calculation
             * @description Arithmetic on the cited figures, as the model wrote it. A semicolon separates its steps.
             */
            calculation: string | null;
            /**
             * Computed
             * @description Each step with the result that code found, such as `80*12 = 960`.
             * @default []
             */
            computed: string[];
            /**
             * Check
             * @default unchecked
             * @enum {string}
             */
            check: "supported" | "contradicted" | "not_shown" | "unchecked";
            /**
             * Checked By
             * @description `code` if it is its passages word for word. Null if it is unchecked.
             */
            checked_by: ("code" | "model") | null;
            /**
             * Check Reason
             * @default
             */
            check_reason: string;
            /**
             * Id
             * @description `P1` is the prosecutor's first claim, `D1` the defense's. In a comparison `P2.1` is about option 2.
             */
            id: string;
            /**
             * Statement
             * @description The fact, which is checked.
             */
            statement: string;
            /**
             * Inference
             * @description What its side says follows from the fact. That is argument, and is not checked.
             * @default
             */
            inference: string;
            /**
             * Evidence
             * @description The cited passages' own text. Empty for an assumption.
             */
            evidence: string;
            /**
             * Basis
             * @enum {string}
             */
            basis: "cited" | "assumption";
            /** Citations */
            citations: components["schemas"]["Citation"][];
            /** Confidence */
            confidence: number;
            /**
             * Verified
             * @description True if a witness sustained it, false if one overruled it.
             */
            verified: boolean | null;
            /**
             * Not Shown By
             * @description What it cited, if the check found that these do not show it. It then goes on as an assumption.
             * @default []
             */
            not_shown_by: components["schemas"]["Citation"][];
            /**
             * Unsourced Figures
             * @description Figures in an assumption. No exhibit stands behind them.
             * @default []
             */
            unsourced_figures: string[];
            /**
             * Builds On
             * @description Earlier claims of its side that it needs, as its advocate says.
             * @default []
             */
            builds_on: string[];
            /**
             * Absent
             * @description What it says that the record lacks. That is looked for in all of the record.
             */
            absent: string | null;
        };
        /** ClaimChange */
        ClaimChange: {
            /**
             * Change
             * @description `returned` had been struck. Claims are matched by their passages and words, which is a heuristic.
             * @enum {string}
             */
            change: "new" | "dropped" | "kept" | "returned";
            /**
             * Agent
             * @enum {string}
             */
            agent: "prosecutor" | "defense";
            /** Statement */
            statement: string;
            /** Id Before */
            id_before: string | null;
            /** Id After */
            id_after: string | null;
            /** Finding Before */
            finding_before: ("sustained" | "overruled" | "inconclusive") | null;
            /** Finding After */
            finding_after: ("sustained" | "overruled" | "inconclusive") | null;
            /**
             * Statement Before
             * @description If it was worded otherwise.
             */
            statement_before: string | null;
            /** Struck Before */
            struck_before: ("reviewer" | "check") | "earlier_reviewer" | null;
            /** Struck After */
            struck_after: ("reviewer" | "check") | null;
        };
        /** ClaimNode */
        ClaimNode: {
            /** Claim Id */
            claim_id: string;
            /** Passage Ids */
            passage_ids: string[];
            /**
             * Builds On
             * @description Earlier claims of its side that it names, or with which it shares a passage.
             */
            builds_on: string[];
            /**
             * Carries
             * @description The claims that fall with it.
             */
            carries: string[];
        };
        /** ClaimRow */
        ClaimRow: {
            /**
             * Change
             * @enum {string}
             */
            change: "new" | "dropped" | "kept" | "returned";
            /**
             * Agent
             * @enum {string}
             */
            agent: "prosecutor" | "defense";
            /**
             * Claim Id
             * @description In the appeal.
             */
            claim_id: string | null;
            /** Statement */
            statement: string;
            /**
             * Statement Before
             * @description For a struck claim that came back in other words.
             */
            statement_before: string | null;
            /** Before */
            before: string;
            /** After */
            after: string;
        };
        /** Closing */
        Closing: {
            /**
             * Status
             * @enum {string}
             */
            status: "created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled";
        };
        /** Column */
        Column: {
            /**
             * Name
             * @description In SQL, where it needs no quotes.
             */
            name: string;
            /**
             * Label
             * @description As the document heads it.
             */
            label: string;
            /**
             * Type
             * @enum {string}
             */
            type: "number" | "date" | "text";
            /**
             * Unit
             * @description A currency sign, or `%`. A percentage is held in points, so 4.2% is 4.2.
             * @default
             */
            unit: string;
            /**
             * Profile
             * @description What code found over all rows, such as the range, or each value with its count.
             * @default
             */
            profile: string;
            /**
             * Scale
             * @description What its heading says to multiply by, as "($000)" does. The values have been multiplied already.
             * @default 1
             */
            scale: number;
            /**
             * Form
             * @description A format that writes a value as the document does, such as `,.2f`.
             * @default
             */
            form: string;
        };
        /**
         * CommonGround
         * @description A passage on which both sides stand.
         */
        CommonGround: {
            /** Passage Id */
            passage_id: string;
            /** Claim Ids */
            claim_ids: string[];
        };
        /** Comparison */
        Comparison: {
            /**
             * Standings
             * @description Best first, doing nothing among them.
             */
            standings: components["schemas"]["Standing"][];
            /** Criteria */
            criteria: string[];
            /**
             * Leading
             * @description The best-placed option that was filed. The ruling and the plan are about it.
             */
            leading: number;
            /**
             * Rival
             * @description The best placed of the rest.
             */
            rival: number;
            /** Proposition */
            proposition: string;
            /**
             * Opposite
             * @description The statements of `leading` and `rival`, between which the ruling chooses.
             */
            opposite: string;
            /** Rankings */
            rankings: components["schemas"]["Ranking"][];
            /**
             * Order Changed
             * @description A model ranked differently when the options were shown in reverse.
             */
            order_changed: boolean;
        };
        /** ComparisonComplete */
        ComparisonComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "comparison_complete";
            data: components["schemas"]["Comparison"];
        };
        /** ComparisonFiling */
        ComparisonFiling: {
            /** Documents */
            documents?: components["schemas"]["TextDocument"][] | null;
            /**
             * Exhibit Ids
             * @description From `POST /exhibits`.
             */
            exhibit_ids?: string[] | null;
            /**
             * Admit
             * @description For an id in `exhibit_ids`, the numbers of its withheld passages that the court is to read all the same.
             */
            admit?: {
                [key: string]: number[];
            } | null;
            /** Question */
            question: string;
            /** Context */
            context?: string | null;
            /**
             * Output Format
             * @description The plan's audience. Unset: executive.
             */
            output_format?: ("executive" | "technical" | "legal" | "investor") | null;
            /**
             * Web Search
             * @description Unset: on if the server has a Tavily key.
             */
            web_search?: boolean | null;
            /**
             * Review
             * @description Whether the trial pauses for a person before the vote. Unset: as INTERRUPT_BEFORE_VERDICT says.
             */
            review?: ("never" | "auto" | "always") | null;
            /**
             * Reading
             * @description `full` reads all of the record however long that takes. Unset: `auto`, which stops after five minutes.
             */
            reading?: ("auto" | "full") | null;
            /**
             * Precedents
             * @description Let the precedent witness read the caller's earlier trials and their outcomes. Unset: no.
             */
            precedents?: boolean | null;
            /** Options */
            options: string[];
        };
        /**
         * Correction
         * @description A map from the court's probability to a better one, fitted to one owner's outcomes for one model.
         */
        Correction: {
            /**
             * Method
             * @enum {string}
             */
            method: "platt" | "isotonic";
            /** Outcomes */
            outcomes: number;
            /**
             * Points
             * @description Joined by straight lines.
             */
            points: [
                number,
                number
            ][];
            /** Brier Before */
            brier_before: number;
            /**
             * Brier After
             * @description On outcomes that the fit had not seen.
             */
            brier_after: number;
        };
        /** Cost */
        Cost: {
            /** Tokens */
            tokens: number;
            /**
             * Cost Usd
             * @description Null when a model's price is unknown. No discount for cached tokens is counted.
             */
            cost_usd: number | null;
            /** Seconds */
            seconds: number;
        };
        /** Coverage */
        Coverage: {
            /** Passages Read */
            passages_read: number;
            /** Passages Total */
            passages_total: number;
            /**
             * Unread
             * @description Where the rest is, such as `contract.pdf, pages 9 to 23`.
             * @default []
             */
            unread: string[];
        };
        /** Decision */
        Decision: {
            /** Id */
            id: string;
            /** Question */
            question: string;
            /** Context */
            context: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /**
         * Deleted
         * @description `holders` are the trials that are left and still hold some of its text.
         */
        Deleted: {
            /** Holders */
            holders: components["schemas"]["Holder"][];
            /** Session Id */
            session_id: string;
        };
        /** Detection */
        Detection: {
            /** Domain */
            domain: string;
            /**
             * Confidence
             * @description A heuristic: the domain's share of the keywords found.
             */
            confidence: number;
            /**
             * Suggested Format
             * @enum {string}
             */
            suggested_format: "executive" | "technical" | "legal" | "investor";
            /** Reasoning */
            reasoning: string;
            /**
             * Either Or
             * @description The question may be a choice between options, which could be compared instead.
             */
            either_or: boolean;
        };
        /** Dimension */
        Dimension: {
            /** Name */
            name: string;
            /**
             * Score
             * @description Null when there was nothing to score, which is not zero.
             */
            score: number | null;
            /**
             * Basis
             * @description What was counted.
             */
            basis: string;
        };
        /** Directives */
        Directives: {
            /** Prosecutor */
            prosecutor: string;
            /** Defense */
            defense: string;
            /** Judge */
            judge: string;
        };
        /** Disclosure */
        Disclosure: {
            /** Models */
            models: components["schemas"]["Hearer"][];
            /** @description Set if the embedded model hears any of the case. */
            embedded: components["schemas"]["EmbeddedCost"] | null;
            /** Search Provider */
            search_provider: string;
            /** Web Search */
            web_search: boolean;
            /**
             * Review
             * @enum {string}
             */
            review: "never" | "auto" | "always";
            /**
             * Outside Tools
             * @description Namespaces of the operator's tools. They are sent what a model asks about the proposition or a claim.
             */
            outside_tools: string[];
            /**
             * Remote Witnesses
             * @description Each one's host. It is sent a claim and the passages nearest to it.
             */
            remote_witnesses: {
                [key: string]: string | null;
            };
        };
        /**
         * Divergence
         * @description One request that a model answered in more than one way.
         */
        Divergence: {
            /** Pointers */
            pointers: string[];
            /** How To Reproduce */
            how_to_reproduce: string;
        };
        /** Document */
        Document: {
            /** Name */
            name: string;
            /** Passages */
            passages: components["schemas"]["Excerpt"][];
            /**
             * Origin
             * @default file
             * @enum {string}
             */
            origin: "context" | "file" | "web" | "tool" | "precedent" | "query";
            /** Url */
            url: string | null;
            /**
             * Warnings
             * @description What could not be read, such as pages that are only pictures.
             * @default []
             */
            warnings: string[];
            /**
             * Unread
             * @description Those of the warnings which mean that some of its text is missing from the passages.
             * @default []
             */
            unread: string[];
            /**
             * Tables
             * @default []
             */
            tables: components["schemas"]["Table"][];
            /** @description Of a result, which is its one passage. */
            query: components["schemas"]["Query"] | null;
        };
        /** Domain */
        Domain: {
            /** Name */
            name: string;
            /** Colour */
            colour: string;
            /**
             * Formats
             * @description The audiences that it suits, the best first.
             */
            formats: ("executive" | "technical" | "legal" | "investor")[];
            /** Keywords */
            keywords: string[];
            directives: components["schemas"]["Directives"];
            /**
             * Evidence Order
             * @description Kinds of evidence, the weightiest first.
             */
            evidence_order: string[];
            /** Review Threshold */
            review_threshold: number;
            /** Plan Examples */
            plan_examples: string[];
            /**
             * Skills
             * @default []
             */
            skills: string[];
            /**
             * Points
             * @description Matters that such decisions often turn on. The framing picks those that fit.
             * @default []
             */
            points: string[];
        };
        /** DomainEntry */
        DomainEntry: {
            /** Name */
            name: string;
            /**
             * Suggested Format
             * @enum {string}
             */
            suggested_format: "executive" | "technical" | "legal" | "investor";
            /** Colour */
            colour: string;
        };
        /** DomainQuery */
        DomainQuery: {
            /** Question */
            question: string;
            /** Context */
            context?: string | null;
        };
        /** Domains */
        Domains: {
            /** Domains */
            domains: components["schemas"]["DomainEntry"][];
            /** Count */
            count: number;
        };
        /** Download */
        Download: {
            /** Model */
            model: string;
            /**
             * Step
             * @enum {string}
             */
            step: "download" | "convert" | "load";
            /** Done Bytes */
            done_bytes: number;
            /** Total Bytes */
            total_bytes: number;
        };
        /** EmbeddedCost */
        EmbeddedCost: {
            /** Model */
            model: string;
            /**
             * Download Bytes
             * @description Zero once it is on disk, and null if not known.
             */
            download_bytes: number | null;
            /**
             * Seconds
             * @description Roughly, for a trial with no documents on two cores.
             */
            seconds: number;
            /**
             * Problem
             * @description Why this machine cannot run it, with the remedy.
             */
            problem: string | null;
        };
        /** Entry */
        Entry: {
            /** Seq */
            seq: number;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /** Event Type */
            event_type: string;
            /** Agent */
            agent: string;
            /** Option */
            option: number | null;
            /**
             * Detail
             * @description Names of acts, models, guards and tools. Never case text.
             */
            detail: string;
            /**
             * Text
             * @description The event's own words, in the operator's own trials alone.
             */
            text: string | null;
            /** Seconds */
            seconds: number | null;
            /** Tokens */
            tokens: number | null;
        };
        /** Environment */
        Environment: {
            /** Verifier Version */
            verifier_version: string;
            /** Recorded By Version */
            recorded_by_version: string | null;
            /** Python */
            python: string;
            /** Platform */
            platform: string;
            /**
             * Guards
             * @description Those that were at hand to be run again.
             */
            guards: string[];
            /**
             * Guards Not Installed
             * @description The trial used them, and they could not be run again here.
             */
            guards_not_installed: string[];
            /** Models */
            models: string[];
        };
        /** ErasedUpload */
        ErasedUpload: {
            /** Exhibit Id */
            exhibit_id: string;
        };
        /**
         * Estimate
         * @description A rough guide. It counts no repair, no second round of votes, no web result and no download.
         */
        Estimate: {
            /** Tokens */
            tokens: number;
            /**
             * Cost Usd
             * @description Null when a model's price is unknown. No discount for cached tokens is counted.
             */
            cost_usd: number | null;
            /** Seconds */
            seconds: number;
            /** Passages Total */
            passages_total: number;
            /** Passages To Read */
            passages_to_read: number;
            /** @description What `reading: full` would take, if that would read more. */
            full: components["schemas"]["Cost"] | null;
        };
        /** Examination */
        Examination: {
            /** Contested */
            contested: components["schemas"]["Summons"][];
            /** Questions */
            questions: {
                [key: string]: string;
            };
        };
        /** ExaminationComplete */
        ExaminationComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "examination_complete";
            data: components["schemas"]["Examination"];
        };
        /** Example */
        Example: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Question */
            question: string;
            /** Context */
            context: string | null;
            /**
             * Output Format
             * @enum {string}
             */
            output_format: "executive" | "technical" | "legal" | "investor";
            /** Files */
            files: string[];
        };
        /** Examples */
        Examples: {
            /** Examples */
            examples: components["schemas"]["Example"][];
        };
        /**
         * Excerpt
         * @description A sentence or two, or a table row with its header, and where it stands.
         */
        Excerpt: {
            /** Locator */
            locator: string;
            /** Text */
            text: string;
            /**
             * Boxes
             * @description Where it is in a PDF or a picture.
             * @default []
             */
            boxes: components["schemas"]["Box"][];
        };
        /**
         * Exhibit
         * @description A document under its number in one trial.
         */
        Exhibit: {
            summary: components["schemas"]["ExhibitSummary"];
            document: components["schemas"]["Document"];
        };
        /** ExhibitAdded */
        ExhibitAdded: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "exhibit_added";
            data: components["schemas"]["Exhibit"];
        };
        /** ExhibitSummary */
        ExhibitSummary: {
            /**
             * Id
             * @description `E2` is the trial's second exhibit.
             */
            id: string;
            /** Name */
            name: string;
            /**
             * Origin
             * @enum {string}
             */
            origin: "context" | "file" | "web" | "tool" | "precedent" | "query";
            /** Url */
            url: string | null;
            /** Passage Count */
            passage_count: number;
            /** Sha256 */
            sha256: string;
            /**
             * Withheld
             * @description Ids of passages that address the court. No model reads them.
             * @default []
             */
            withheld: string[];
            /**
             * Admitted
             * @description Ids of passages that would be withheld, and that the owner let in.
             * @default []
             */
            admitted: string[];
            /**
             * Warnings
             * @default []
             */
            warnings: string[];
        };
        /** ExhibitText */
        ExhibitText: {
            summary: components["schemas"]["ExhibitSummary"];
            /** Passages */
            passages: components["schemas"]["ShownPassage"][];
            /** Has Original */
            has_original: boolean;
        };
        /** FactCheck */
        FactCheck: {
            /**
             * Subject
             * @description A claim's id, or `F2` for the second finding.
             */
            subject: string;
            /**
             * Status
             * @enum {string}
             */
            status: "supported" | "contradicted" | "not_shown" | "unchecked";
            /** By */
            by: ("code" | "model") | null;
            /**
             * Reason
             * @default
             */
            reason: string;
            /**
             * Absence
             * @description The fact says that the record lacks something, so it cannot go on as an assumption.
             * @default false
             */
            absence: boolean;
            /**
             * Figures
             * @description Those in the fact, which have no source if its passages do not show it.
             * @default []
             */
            figures: string[];
            /**
             * Strikes
             * @description False for a model that is often wrong. A claim that it finds against then goes to a witness.
             * @default true
             */
            strikes: boolean;
        };
        /** FactChecked */
        FactChecked: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "fact_checked";
            data: components["schemas"]["FactCheck"];
        };
        /** FailedCall */
        FailedCall: {
            /** Act */
            act: string;
            /**
             * Role
             * @enum {string}
             */
            role: "research" | "advocate" | "examiner" | "witness" | "judge" | "synthesis";
            /** Model */
            model: string;
            /** Cause */
            cause: string;
            /**
             * Tokens
             * @description What the provider may have spent on it.
             */
            tokens: number;
            /** Cost Usd */
            cost_usd: number | null;
            /** Seconds */
            seconds: number;
        };
        /** Failure */
        Failure: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "configuration" | "auth" | "billing" | "model_not_found" | "quota" | "too_large" | "unavailable" | "bad_output" | "budget" | "internal" | "outdated";
            /** Cause */
            cause: string;
            /** Remedy */
            remedy: string;
            /** Model */
            model: string | null;
        };
        /**
         * Fault
         * @description One thing that a guard found wrong.
         */
        Fault: {
            /** Guard */
            guard: string;
            /** Message */
            message: string;
            /**
             * Blocks
             * @default true
             */
            blocks: boolean;
            /** Claim Id */
            claim_id: string | null;
            /**
             * Sentence
             * @description The offending text, when striking it out would cure the fault.
             */
            sentence: string | null;
            /** Figure */
            figure: string | null;
        };
        /** Figure */
        Figure: {
            /** Name */
            name: string;
            /** Value */
            value: string;
            /**
             * Note
             * @default
             */
            note: string;
        };
        /** Filed */
        Filed: {
            /** Question */
            question: string;
            /**
             * Context
             * @description With the grounds of each appeal after it.
             */
            context: string;
            /**
             * Output Format
             * @enum {string}
             */
            output_format: "executive" | "technical" | "legal" | "investor";
            /** Options */
            options: string[];
            /** Web Search */
            web_search: boolean;
            /**
             * Review
             * @enum {string}
             */
            review: "never" | "auto" | "always";
            /**
             * Reading
             * @enum {string}
             */
            reading: "auto" | "full";
            /** Precedents */
            precedents: boolean;
            /** Files */
            files: components["schemas"]["FiledFile"][];
        };
        /** FiledFile */
        FiledFile: {
            /** Exhibit Id */
            exhibit_id: string;
            /** Name */
            name: string;
            /** Admitted */
            admitted: number[];
        };
        /** Filing */
        Filing: {
            /** Documents */
            documents?: components["schemas"]["TextDocument"][] | null;
            /**
             * Exhibit Ids
             * @description From `POST /exhibits`.
             */
            exhibit_ids?: string[] | null;
            /**
             * Admit
             * @description For an id in `exhibit_ids`, the numbers of its withheld passages that the court is to read all the same.
             */
            admit?: {
                [key: string]: number[];
            } | null;
            /** Question */
            question: string;
            /** Context */
            context?: string | null;
            /**
             * Output Format
             * @description The plan's audience. Unset: executive.
             */
            output_format?: ("executive" | "technical" | "legal" | "investor") | null;
            /**
             * Web Search
             * @description Unset: on if the server has a Tavily key.
             */
            web_search?: boolean | null;
            /**
             * Review
             * @description Whether the trial pauses for a person before the vote. Unset: as INTERRUPT_BEFORE_VERDICT says.
             */
            review?: ("never" | "auto" | "always") | null;
            /**
             * Reading
             * @description `full` reads all of the record however long that takes. Unset: `auto`, which stops after five minutes.
             */
            reading?: ("auto" | "full") | null;
            /**
             * Precedents
             * @description Let the precedent witness read the caller's earlier trials and their outcomes. Unset: no.
             */
            precedents?: boolean | null;
        };
        /** Flaw */
        Flaw: {
            /**
             * Pointer
             * @description A JSON Pointer into the record, such as `/events/12`.
             */
            pointer: string;
            /** Message */
            message: string;
        };
        /** FollowUp */
        FollowUp: {
            /**
             * Calculation
             * @description Arithmetic on the cited figures, as the model wrote it. A semicolon separates its steps.
             */
            calculation: string | null;
            /**
             * Computed
             * @description Each step with the result that code found, such as `80*12 = 960`.
             * @default []
             */
            computed: string[];
            /** Question */
            question: string;
            /** Answer */
            answer: string;
            /** Citations */
            citations: components["schemas"]["Citation"][];
            /**
             * Targets
             * @description As a plan's.
             * @default []
             */
            targets: string[];
            /** @description Set if the record was read again for this question. */
            coverage: components["schemas"]["Coverage"] | null;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
        };
        /** FollowUpAnswer */
        FollowUpAnswer: {
            /**
             * Calculation
             * @description Arithmetic on the cited figures, as the model wrote it. A semicolon separates its steps.
             */
            calculation: string | null;
            /**
             * Computed
             * @description Each step with the result that code found, such as `80*12 = 960`.
             * @default []
             */
            computed: string[];
            /** Question */
            question: string;
            /** Answer */
            answer: string;
            /** Citations */
            citations: components["schemas"]["Citation"][];
            /**
             * Targets
             * @description As a plan's.
             * @default []
             */
            targets: string[];
            /** @description Set if the record was read again for this question. */
            coverage: components["schemas"]["Coverage"] | null;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /** Session Id */
            session_id: string;
        };
        /** FollowUpRequest */
        FollowUpRequest: {
            /** Question */
            question: string;
        };
        /** FollowUps */
        FollowUps: {
            /** Followups */
            followups: components["schemas"]["FollowUp"][];
        };
        /** FormatEntry */
        FormatEntry: {
            /** Id */
            id: string;
            /** Description */
            description: string;
        };
        /** Formats */
        Formats: {
            /** Formats */
            formats: components["schemas"]["FormatEntry"][];
        };
        /**
         * Framing
         * @description The question as a neutral statement, with its opposite.
         */
        Framing: {
            /** Proposition */
            proposition: string;
            /** Opposite */
            opposite: string;
            /** Domain */
            domain: string;
            /**
             * Asker
             * @description Who is asking, such as which party to a contract. Empty if the context does not say.
             * @default
             */
            asker: string;
            /**
             * Points
             * @description The points at issue: the questions of fact that the decision turns on.
             * @default []
             */
            points: string[];
            /**
             * Search Terms
             * @description Other words under which the exhibits may speak of the matter.
             * @default []
             */
            search_terms: string[];
            /**
             * Advice
             * @description How the question or the audience could be better chosen. Never a refusal.
             * @default []
             */
            advice: string[];
            /**
             * Options
             * @description In a comparison, a statement for each option. `opposite` is then that of doing nothing.
             * @default []
             */
            options: string[];
            /**
             * Criteria
             * @description What the options are compared by.
             * @default []
             */
            criteria: string[];
            /**
             * Neutral Question
             * @description The proposition as a question, if a small model framed it.
             * @default
             */
            neutral_question: string;
        };
        /** GateDecided */
        GateDecided: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "gate" | "review_requested";
            data: components["schemas"]["GateDecision"];
        };
        /** GateDecision */
        GateDecision: {
            /**
             * Route
             * @enum {string}
             */
            route: "vote" | "careful_vote" | "review";
            /**
             * Assurance
             * @description A heuristic from witness agreement, the spread of confidence and overruled claims.
             */
            assurance: number;
            /** Threshold */
            threshold: number;
            /** Reasons */
            reasons: string[];
        };
        /** Graph */
        Graph: {
            /** Nodes */
            nodes: components["schemas"]["Node"][];
            /** Edges */
            edges: components["schemas"]["GraphEdge"][];
            metadata: components["schemas"]["GraphMetadata"];
        };
        /** GraphEdge */
        GraphEdge: {
            /** From */
            from: string;
            /** To */
            to: string;
            /**
             * Type
             * @enum {string}
             */
            type: "direct" | "conditional";
        };
        /** GraphMetadata */
        GraphMetadata: {
            /** Session Id */
            session_id: string | null;
            /** Node Count */
            node_count: number;
            /** Edge Count */
            edge_count: number;
        };
        /** GridRow */
        GridRow: {
            /**
             * Number
             * @description In the document, where it numbers its rows.
             */
            number: number | null;
            /** Cells */
            cells: string[];
            /** Cited */
            cited: boolean;
        };
        /**
         * Guidance
         * @description The domain and skills as they stood when the trial took them.
         */
        Guidance: {
            domain: components["schemas"]["Domain"];
            /** Skills */
            skills: components["schemas"]["Skill"][];
            /** Versions */
            versions: {
                [key: string]: string;
            };
        };
        /** GuidanceTaken */
        GuidanceTaken: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "guidance";
            data: components["schemas"]["Guidance"];
        };
        /** Health */
        Health: {
            /**
             * Status
             * @description The process answers. `health` says whether trials can run.
             * @default ok
             * @constant
             */
            status: "ok";
            /** Version */
            version: string;
            /**
             * Health
             * @enum {string}
             */
            health: "healthy" | "degraded";
            /** Uptime Seconds */
            uptime_seconds: number;
            /** Checks */
            checks: {
                [key: string]: components["schemas"]["Check"];
            };
        };
        /** Hearer */
        Hearer: {
            /** Model */
            model: string;
            /** Roles */
            roles: string[];
            /**
             * Host
             * @description Where the text is sent. Null for the embedded model, which sends nothing.
             */
            host: string | null;
            /**
             * Download Bytes
             * @description What the embedded model must download before its first trial, if anything and if known.
             */
            download_bytes: number | null;
        };
        /** Heartbeat */
        Heartbeat: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "heartbeat";
            data: components["schemas"]["Pulse"];
        };
        /** History */
        History: {
            /** Sessions */
            sessions: components["schemas"]["TrialSummary"][];
            /** Total */
            total: number;
            /** Limit */
            limit: number;
            /** Offset */
            offset: number;
        };
        /**
         * Holder
         * @description Another trial, whose sealed record holds some of this one's text.
         */
        Holder: {
            /** Session Id */
            session_id: string;
            /** Question */
            question: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Kind
             * @description It read this trial as an earlier one, or heard its case again.
             * @enum {string}
             */
            kind: "precedent" | "appeal" | "retrial";
        };
        /** Holders */
        Holders: {
            /** Holders */
            holders: components["schemas"]["Holder"][];
        };
        /** Job */
        Job: {
            /** Id */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "followup" | "stress";
            /**
             * Question
             * @description A follow-up's.
             */
            question: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "running" | "done" | "failed";
            failure: components["schemas"]["Failure"] | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** Jobs */
        Jobs: {
            /** Jobs */
            jobs: components["schemas"]["Job"][];
        };
        JsonValue: unknown;
        /** Limits */
        Limits: {
            /** Calls */
            calls: number;
            /** Tokens */
            tokens: number;
            /** Cost Usd */
            cost_usd: number;
            /** Seconds */
            seconds: number;
        };
        /** ListedUpload */
        ListedUpload: {
            /** Exhibit Id */
            exhibit_id: string;
            /** Name */
            name: string;
            /**
             * Size
             * @description In bytes. Null if no original is kept.
             */
            size: number | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Expires At
             * @description Null while a trial uses it.
             */
            expires_at: string | null;
        };
        /** LoopMetrics */
        LoopMetrics: {
            /** Loops */
            loops: components["schemas"]["RepairLoop"][];
            /**
             * Progress Signal
             * @description The share of the first attempts' faults that repair cured. Null if nothing was objected to.
             */
            progress_signal: number | null;
            /**
             * Regression Detected
             * @description An attempt failed a guard that the one before it had passed.
             */
            regression_detected: boolean;
            /**
             * Stagnation Detected
             * @description An attempt drew the same objections as the one before it.
             */
            stagnation_detected: boolean;
            /**
             * Root Cause Signature
             * @description `ACT:GUARD`, for the kind of act and the guard with the most objections.
             */
            root_cause_signature: string | null;
            budget: components["schemas"]["Spending"];
        };
        /** Mark */
        Mark: {
            /** Option */
            option: number;
            /** Criterion */
            criterion: string;
            /**
             * Rating
             * @enum {string}
             */
            rating: "strong" | "fair" | "weak" | "unknown";
            /** Citations */
            citations: components["schemas"]["Citation"][];
        };
        /** Message */
        Message: {
            /**
             * Role
             * @enum {string}
             */
            role: "system" | "user" | "assistant";
            /** Content */
            content: string;
        };
        /** Metrics */
        Metrics: {
            /** Agents */
            agents: {
                [key: string]: components["schemas"]["AgentMetrics"];
            };
            pipeline: components["schemas"]["PipelineMetrics"];
        };
        /** MistrialDeclared */
        MistrialDeclared: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "error";
            data: components["schemas"]["Failure"];
        };
        /** ModelCalled */
        ModelCalled: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "model_call";
            data: components["schemas"]["Call"];
        };
        /** ModelChoice */
        ModelChoice: {
            /** Requested */
            requested: string;
            /** Model */
            model: string;
            /** Small */
            small: boolean;
            /**
             * Small Steps
             * @description True only under the first rules, which had another way of holding a trial for small models.
             * @default false
             */
            small_steps: boolean;
            profile: components["schemas"]["ModelProfile"] | null;
        };
        /** ModelLoading */
        ModelLoading: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "model_loading";
            data: components["schemas"]["Download"];
        };
        /**
         * ModelProfile
         * @description The defaults are those of a capable hosted model of which nothing is known.
         */
        ModelProfile: {
            /**
             * Window
             * @description Tokens that a prompt and its reply may take together.
             * @default 8192
             */
            window: number;
            /**
             * Reasoning Tokens
             * @description Room added to each reply, for what the model thinks before it answers.
             * @default 250
             */
            reasoning_tokens: number;
            /**
             * Reasoning Effort
             * @description Sent to a model that takes it.
             */
            reasoning_effort: "low" | null;
            /**
             * Refuses
             * @description Parameters that are never sent. Others are dropped once the server has refused them.
             * @default []
             */
            refuses: ("json_schema" | "json_object" | "max_tokens" | "temperature" | "reasoning_effort")[];
            /**
             * System Prefix
             * @description Starts the system message, for a chat template that takes switches there.
             * @default
             */
            system_prefix: string;
            /**
             * Reads Per Second
             * @description Prompt tokens. The speeds feed estimates only: the limit on reading goes by the clock.
             * @default 5000
             */
            reads_per_second: number;
            /**
             * Writes Per Second
             * @default 100
             */
            writes_per_second: number;
            /**
             * Calls At Once
             * @description Sections of a record that are read side by side.
             * @default 32
             */
            calls_at_once: number;
            /**
             * Tokens Per Minute
             * @description The quota, which also bounds one request. What the provider's headers say replaces it.
             */
            tokens_per_minute: number | null;
            /** Requests Per Minute */
            requests_per_minute: number | null;
            /**
             * Evidence Tokens
             * @description The most that passages fill of one prompt, if the window, the quota and the budget allow.
             * @default 12000
             */
            evidence_tokens: number;
            /**
             * Section Tokens
             * @description How much of a long record one call reads.
             * @default 6000
             */
            section_tokens: number;
            /**
             * Points
             * @default 6
             */
            points: number;
            /**
             * Claims
             * @description For each side.
             * @default 4
             */
            claims: number;
            /**
             * Witnesses
             * @default 3
             */
            witnesses: number;
            /**
             * Words
             * @description In a claim, a finding or an answer.
             * @default 40
             */
            words: number;
            /**
             * Long Words
             * @description In a vote's reasoning or a plan.
             * @default 90
             */
            long_words: number;
            /**
             * Short Replies
             * @description Ask only for the fields that a ruling needs, and offer ids and numbers as lists to choose from.
             * @default false
             */
            short_replies: boolean;
            /**
             * Check Strikes
             * @description False if its check finds against over 5% of true claims. Such a claim then goes to a witness.
             * @default true
             */
            check_strikes: boolean;
        };
        /** ModelRequest */
        ModelRequest: {
            /**
             * Provider
             * @enum {string}
             */
            provider: "embedded" | "groq" | "ollama" | "openai" | "compatible";
            /**
             * Model
             * @description As its server names it. Empty for the default, which Groq and the embedded model have.
             * @default
             */
            model: string;
            /**
             * Base Url
             * @description Empty for the provider's usual address.
             */
            base_url?: string | null;
            /**
             * Api Key
             * @description Left out, the key that was saved for this address stays. An empty one removes it.
             */
            api_key?: string | null;
        };
        /** ModelScores */
        ModelScores: {
            /** N */
            n: number;
            /**
             * Brier
             * @description 0 is perfect, and always saying 0.5 scores 0.25. Null with no outcomes.
             */
            brier: number | null;
            /** Ece */
            ece: number | null;
            /**
             * Bins
             * @description The reliability chart. Empty bins are left out.
             */
            bins: components["schemas"]["Bin"][];
            correction: components["schemas"]["Correction"] | null;
            /**
             * Note
             * @description Why a correction is, or is not yet, in force.
             */
            note: string;
        };
        /** ModelSelected */
        ModelSelected: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "model_selected";
            data: components["schemas"]["ModelChoice"];
        };
        /** ModelSettings */
        ModelSettings: {
            /**
             * Provider
             * @description This and the next two are what the page has saved. Null if it has saved nothing.
             */
            provider: ("embedded" | "groq" | "ollama" | "openai" | "compatible") | null;
            /** Model */
            model: string;
            /** Base Url */
            base_url: string | null;
            /** Usual Addresses */
            usual_addresses: {
                [key: string]: string;
            };
            /** Addresses With Key */
            addresses_with_key: string[];
            /**
             * In Use
             * @description The models that a new trial gets.
             */
            in_use: string[];
            /**
             * Environment
             * @description Names of the settings, in the environment or `.env`, that win over the page.
             */
            environment: string[];
            /**
             * Overridden
             * @description The environment chooses the model, so what is saved here is not used.
             */
            overridden: boolean;
            embedded: components["schemas"]["EmbeddedCost"];
        };
        /** Monitor */
        Monitor: {
            /**
             * Trials
             * @description By status, over all time.
             */
            trials: {
                [key: string]: number;
            };
            /**
             * Active
             * @description Running, queued or waiting for review, oldest first.
             */
            active: components["schemas"]["TrialOverview"][];
            /**
             * Recent
             * @description Ended, newest first.
             */
            recent: components["schemas"]["TrialOverview"][];
            /**
             * Window Calls
             * @description The figures below cover at most this many of the latest model calls and objections.
             */
            window_calls: number;
            /** Roles */
            roles: {
                [key: string]: components["schemas"]["AgentMetrics"];
            };
            /**
             * Objections
             * @description By guard.
             */
            objections: {
                [key: string]: number;
            };
            usage: components["schemas"]["Usage"];
            /** Usage By Model */
            usage_by_model: {
                [key: string]: components["schemas"]["Usage"];
            };
        };
        /** Node */
        Node: {
            /** Id */
            id: string;
            /** Label */
            label: string;
            /**
             * Status
             * @enum {string}
             */
            status: "pending" | "running" | "complete" | "skipped" | "failed";
        };
        /** Nothing */
        Nothing: Record<string, never>;
        /** Notice */
        Notice: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "search" | "exhibit" | "secret" | "provider" | "gap";
            /** Message */
            message: string;
            /** Claim Id */
            claim_id: string | null;
        };
        /** ObjectionRaised */
        ObjectionRaised: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "objection";
            data: components["schemas"]["Objections"];
        };
        /** Objections */
        Objections: {
            /** Act */
            act: string;
            /** Attempt */
            attempt: number;
            /** Faults */
            faults: components["schemas"]["Fault"][];
        };
        /** OpenPoint */
        OpenPoint: {
            /** Claim Id */
            claim_id: string;
            /** Statement */
            statement: string;
            /** Citations */
            citations: components["schemas"]["Citation"][];
        };
        /**
         * OptionHearing
         * @description One option, argued against doing nothing.
         */
        OptionHearing: {
            /** Option */
            option: number;
            /** Name */
            name: string;
            /** Proposition */
            proposition: string;
            prosecutor_argument: components["schemas"]["Argument"] | null;
            defense_argument: components["schemas"]["Argument"] | null;
            /** Answers */
            answers: components["schemas"]["Answer"][];
            /** Witness Reports */
            witness_reports: components["schemas"]["Testimony"][];
        };
        /** Outcome */
        Outcome: {
            /**
             * Session Id
             * @description Of the trial on which it was recorded. It holds for that trial's appeals too.
             */
            session_id: string;
            /** Proposition Held */
            proposition_held: boolean;
            /** Note */
            note: string | null;
            /**
             * Recorded At
             * Format: date-time
             */
            recorded_at: string;
        };
        /** OutcomeRequest */
        OutcomeRequest: {
            /** Proposition Held */
            proposition_held: boolean;
            /** Note */
            note?: string | null;
        };
        /**
         * Paragraph
         * @description For the owner alone.
         */
        Paragraph: {
            /** Id */
            id: string;
            /** Section */
            section: string;
            /** Text */
            text: string;
            /**
             * State
             * @description A text that repeats a hidden one is hidden with it.
             * @enum {string}
             */
            state: "shown" | "withheld" | "hidden";
        };
        /** Paragraphs */
        Paragraphs: {
            /** Paragraphs */
            paragraphs: components["schemas"]["Paragraph"][];
        };
        /**
         * PipelineComplete
         * @description A stream replays it as `adjourned` if the trial was resumed afterwards.
         */
        PipelineComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "adjourned" | "pipeline_complete";
            data: components["schemas"]["Closing"];
        };
        /** PipelineMetrics */
        PipelineMetrics: {
            /**
             * Trials
             * @description By status, over all time.
             */
            trials: {
                [key: string]: number;
            };
            /**
             * Window Calls
             * @description Every other figure covers at most this many of the latest model calls and objections.
             */
            window_calls: number;
            usage: components["schemas"]["Usage"];
            /**
             * Objections
             * @description By guard.
             */
            objections: {
                [key: string]: number;
            };
        };
        /**
         * PlanCoverage
         * @description How far the plan takes up the surviving objections.
         */
        PlanCoverage: {
            /** Answered */
            answered: string[];
            /**
             * Followed Up
             * @description Answered, and an action or a tripwire shares its words too.
             */
            followed_up: string[];
            /** Unanswered */
            unanswered: string[];
            /**
             * Score
             * @description An answer counts half, and a follow-up the other half. Null with no objection.
             */
            score: number | null;
        };
        /**
         * Point
         * @description A question of fact that the decision turns on, with what the record says about it.
         */
        Point: {
            /**
             * Calculation
             * @description Arithmetic on the cited figures, as the model wrote it. A semicolon separates its steps.
             */
            calculation: string | null;
            /**
             * Computed
             * @description Each step with the result that code found, such as `80*12 = 960`.
             * @default []
             */
            computed: string[];
            /**
             * Check
             * @default unchecked
             * @enum {string}
             */
            check: "supported" | "contradicted" | "not_shown" | "unchecked";
            /**
             * Checked By
             * @description `code` if it is its passages word for word. Null if it is unchecked.
             */
            checked_by: ("code" | "model") | null;
            /**
             * Check Reason
             * @default
             */
            check_reason: string;
            /** Question */
            question: string;
            /**
             * Status
             * @description `not_found` only if all of the record was read for it. Otherwise `not_read`.
             * @enum {string}
             */
            status: "answered" | "conflicting" | "not_found" | "not_read";
            /** Finding */
            finding: string;
            /** Citations */
            citations: components["schemas"]["Citation"][];
        };
        /** Probe */
        Probe: {
            /**
             * Change
             * @enum {string}
             */
            change: "unchanged" | "opposite" | "without_claim" | "without_exhibit";
            /**
             * Target
             * @description The id of the claim or the exhibit.
             */
            target: string | null;
            /** Label */
            label: string;
            /**
             * Ruling
             * @description On the trial's own proposition. Null if the votes could not be taken.
             */
            ruling: ("proceed" | "reject" | "conditional" | "undecided") | null;
            /** Probability */
            probability: number | null;
            /**
             * Flipped
             * @description It went from for, against or undecided to another of the three.
             */
            flipped: boolean | null;
            /**
             * Votes
             * @default []
             */
            votes: components["schemas"]["Vote"][];
            /** Failure */
            failure: string | null;
        };
        /** Problem */
        Problem: {
            /** Detail */
            detail: string;
        };
        /** Progress */
        Progress: {
            /** Progress Pct */
            progress_pct: number;
            /** Current Stage */
            current_stage: ("research" | "arguments" | "cross_examination" | "witnesses" | "verdict" | "synthesis") | null;
            /** Completed Stages */
            completed_stages: ("research" | "arguments" | "cross_examination" | "witnesses" | "verdict" | "synthesis")[];
            /** Stages Remaining */
            stages_remaining: ("research" | "arguments" | "cross_examination" | "witnesses" | "verdict" | "synthesis")[];
            /**
             * Eta Seconds
             * @description From the pace of this trial's finished stages. Null until there is one, and while it is not running.
             */
            eta_seconds: number | null;
        };
        /**
         * Proof
         * @description Shows that a trial's procedure was followed. It does not show that the ruling is right.
         */
        Proof: {
            /**
             * Format
             * @default verdict-proof/1
             * @constant
             */
            format: "verdict-proof/1";
            /** Overall Passed */
            overall_passed: boolean;
            /**
             * Failure Reason
             * @description The class of the first check that failed.
             */
            failure_reason: ("malformed_record" | "broken_chain" | "hash_mismatch" | "exhibit_altered" | "quote_not_in_exhibit" | "guard_failed" | "isolation_breached" | "procedure_violated" | "reading_overstated" | "ruling_does_not_follow" | "budget_exceeded" | "result_does_not_follow") | null;
            /**
             * Action Required
             * @description `repair`: this copy is damaged, so export it again. `human_review`: the trial itself is in doubt.
             * @enum {string}
             */
            action_required: "none" | "repair" | "human_review";
            /** Summary */
            summary: string;
            /** Trial Id */
            trial_id: string | null;
            /** Trial Status */
            trial_status: ("created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled") | null;
            /**
             * Rules
             * @description Those under which the trial was opened.
             */
            rules: number | null;
            /**
             * Record Hash
             * @description The end of the chain, as computed here.
             */
            record_hash: string | null;
            /**
             * Anchored
             * @description It matched a hash from elsewhere. If false, the proof shows only that the record agrees with itself.
             */
            anchored: boolean;
            /** Inputs */
            inputs: components["schemas"]["Artifact"][];
            /** Outputs */
            outputs: components["schemas"]["Artifact"][];
            /** Tests Run */
            tests_run: components["schemas"]["CheckRun"][];
            environment: components["schemas"]["Environment"];
            /** Nondeterminism Detected */
            nondeterminism_detected: boolean;
            /** Nondeterminism */
            nondeterminism: components["schemas"]["Divergence"][];
            /** @description Null if the record could not be read. */
            loop_metrics: components["schemas"]["LoopMetrics"] | null;
        };
        /** PropositionFramed */
        PropositionFramed: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "proposition";
            data: components["schemas"]["Framing"];
        };
        /** Pulse */
        Pulse: {
            /**
             * Status
             * @enum {string}
             */
            status: "created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled";
            /** Queue Position */
            queue_position: number | null;
        };
        /** Quality */
        Quality: {
            /** Dimensions */
            dimensions: components["schemas"]["Dimension"][];
            /**
             * Score
             * @description The mean of the scored dimensions but `reading`, at most the first of them, times `reading`.
             */
            score: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "A" | "B" | "C" | "D" | "F";
        };
        /**
         * Query
         * @description A question that code ran over whole tables. In its result, ‹ and › enclose what a model typed.
         */
        Query: {
            /**
             * Asks
             * @description In words, as the role that asked put it.
             */
            asks: string;
            /** Sql */
            sql: string;
            /**
             * Exhibits
             * @description Ids of those whose tables it read.
             */
            exhibits: string[];
            /**
             * Rows Counted
             * @description The rows that met its conditions.
             */
            rows_counted: number;
            /** Rows Total */
            rows_total: number;
            /**
             * Hidden Rows
             * @default 0
             */
            hidden_rows: number;
        };
        /**
         * Ranking
         * @description One judge's order of merit. `for_first` showed the options as filed, and `against_first` in reverse.
         */
        Ranking: {
            /** Model */
            model: string;
            /**
             * Order
             * @enum {string}
             */
            order: "for_first" | "against_first";
            /**
             * Tiers
             * @description Best first. Options in one tier are tied.
             */
            tiers: number[][];
            /**
             * Probability
             * @description Its chance that its first choice is better than its second.
             */
            probability: number;
            /**
             * Probability Source
             * @default stated
             * @enum {string}
             */
            probability_source: "stated" | "tokens";
            /** Reasoning */
            reasoning: string;
            /** Marks */
            marks: components["schemas"]["Mark"][];
            /** Relies On */
            relies_on: string[];
            /** Citations */
            citations: components["schemas"]["Citation"][];
            /** Missing */
            missing: string[];
        };
        /** RankingCast */
        RankingCast: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "ranking_cast";
            data: components["schemas"]["Ranking"];
        };
        /**
         * Reading
         * @description All sections together. Both lists are empty for a record that fitted one prompt.
         */
        Reading: {
            /**
             * Found
             * @description Passage ids for each question, the weightiest first. The last list is whatever else the asker must know.
             */
            found: string[][];
            /**
             * Read
             * @description Ids of the passages that it was shown.
             */
            read: string[];
            coverage: components["schemas"]["Coverage"];
        };
        /** ReadingComplete */
        ReadingComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "reading_complete";
            data: components["schemas"]["Reading"];
        };
        /** ReadingPlanned */
        ReadingPlanned: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "reading_planned";
            data: components["schemas"]["Sections"];
        };
        /** ReadingProgress */
        ReadingProgress: {
            /**
             * Place
             * @description Of the section that has just been read.
             */
            place: string;
            /** Passages Read */
            passages_read: number;
            /** Passages Total */
            passages_total: number;
            /**
             * Found
             * @description In that section, for each point at issue and then for anything else. At most three each.
             */
            found: components["schemas"]["Citation"][][];
        };
        /** Record */
        Record: {
            /**
             * Format
             * @description Names the rules under which the trial was opened.
             * @enum {string}
             */
            format: "verdict-record/1" | "verdict-record/2";
            /** Events */
            events: (components["schemas"]["TrialOpened"] | components["schemas"]["TrialResumed"] | components["schemas"]["StepStarted"] | components["schemas"]["ModelSelected"] | components["schemas"]["PropositionFramed"] | components["schemas"]["GuidanceTaken"] | components["schemas"]["ExhibitAdded"] | components["schemas"]["ReadingPlanned"] | components["schemas"]["SectionRead"] | components["schemas"]["ReadingComplete"] | components["schemas"]["ResearchComplete"] | components["schemas"]["ArgumentComplete"] | components["schemas"]["AbsenceChecked"] | components["schemas"]["FactChecked"] | components["schemas"]["ExaminationComplete"] | components["schemas"]["WitnessSpawned"] | components["schemas"]["WitnessComplete"] | components["schemas"]["AnswerComplete"] | components["schemas"]["GateDecided"] | components["schemas"]["ReviewSubmitted"] | components["schemas"]["VoteCast"] | components["schemas"]["VerdictComplete"] | components["schemas"]["RankingCast"] | components["schemas"]["ComparisonComplete"] | components["schemas"]["AnalysisComplete"] | components["schemas"]["AppealCompared"] | components["schemas"]["SynthesisComplete"] | components["schemas"]["ModelCalled"] | components["schemas"]["CallFailed"] | components["schemas"]["ToolCalled"] | components["schemas"]["ObjectionRaised"] | components["schemas"]["TextStruck"] | components["schemas"]["ActAccepted"] | components["schemas"]["Waiting"] | components["schemas"]["Warned"] | components["schemas"]["MistrialDeclared"] | components["schemas"]["PipelineComplete"] | components["schemas"]["Heartbeat"] | components["schemas"]["ModelLoading"])[];
            /**
             * Documents
             * @description Those that were filed. Whatever the trial found later stands in its events.
             */
            documents: components["schemas"]["Document"][];
            result: components["schemas"]["Result"];
        };
        /** RepairLoop */
        RepairLoop: {
            /** Act */
            act: string;
            /** Pointers */
            pointers: string[];
            /** Faults By Attempt */
            faults_by_attempt: number[];
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "repaired" | "accepted_after_strikes" | "not_accepted";
        };
        /** Reply */
        Reply: {
            /** Text */
            text: string;
            /** Input Tokens */
            input_tokens: number;
            /** Output Tokens */
            output_tokens: number;
            /**
             * Truncated
             * @default false
             */
            truncated: boolean;
            /**
             * Cached Tokens
             * @description The part of `input_tokens` that the server took from its prefix cache, if it says.
             * @default 0
             */
            cached_tokens: number;
        };
        /** Research */
        Research: {
            /** Summary */
            summary: string;
            /** Market Context */
            market_context: string;
            /** Key Data Points */
            key_data_points: string[];
            /** Precedents */
            precedents: string[];
            /** Stakeholders */
            stakeholders: string[];
            /** Risk Landscape */
            risk_landscape: string[];
            /**
             * Points
             * @description The points at issue, then whatever else the reading found that the asker must know.
             * @default []
             */
            points: components["schemas"]["Point"][];
        };
        /** ResearchComplete */
        ResearchComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "research_complete";
            data: components["schemas"]["Research"];
        };
        /**
         * Response
         * @description The plan's answer to one surviving claim of the defense.
         */
        Response: {
            /** Claim Id */
            claim_id: string;
            /** Objection */
            objection: string;
            /** Response */
            response: string;
        };
        /**
         * Result
         * @description For a comparison, the proposition, the arguments and the testimony are those of the leading option.
         */
        Result: {
            decision: components["schemas"]["Decision"];
            /**
             * Status
             * @enum {string}
             */
            status: "created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled";
            /** Proposition */
            proposition: string | null;
            /** Opposite */
            opposite: string | null;
            /**
             * Asker
             * @default
             */
            asker: string;
            /**
             * Advice
             * @default []
             */
            advice: string[];
            /**
             * Output Format
             * @enum {string}
             */
            output_format: "executive" | "technical" | "legal" | "investor";
            /** Domain */
            domain: string;
            /**
             * Colour
             * @description The domain's.
             */
            colour: string | null;
            /**
             * Versions
             * @description Of the domain and the skills that the trial used.
             * @default {}
             */
            versions: {
                [key: string]: string;
            };
            /**
             * Models
             * @default []
             */
            models: components["schemas"]["ModelChoice"][];
            /** Exhibits */
            exhibits: components["schemas"]["ExhibitSummary"][];
            /**
             * Points
             * @default []
             */
            points: components["schemas"]["Point"][];
            coverage: components["schemas"]["Coverage"];
            /**
             * Web Queries
             * @default []
             */
            web_queries: string[];
            research_package: components["schemas"]["Research"] | null;
            prosecutor_argument: components["schemas"]["Argument"] | null;
            defense_argument: components["schemas"]["Argument"] | null;
            examination: components["schemas"]["Examination"] | null;
            /**
             * Answers
             * @default []
             */
            answers: components["schemas"]["Answer"][];
            /**
             * Witness Reports
             * @default []
             */
            witness_reports: components["schemas"]["Testimony"][];
            gate: components["schemas"]["GateDecision"] | null;
            review: components["schemas"]["Review"] | null;
            verdict: components["schemas"]["Verdict"] | null;
            synthesis: components["schemas"]["Synthesis"] | null;
            analysis: components["schemas"]["Analysis"] | null;
            /**
             * Options
             * @default []
             */
            options: components["schemas"]["OptionHearing"][];
            comparison: components["schemas"]["Comparison"] | null;
            appeal: components["schemas"]["AppealReport"] | null;
            /**
             * Retrial Of
             * @description The session id of the trial that this one holds afresh.
             */
            retrial_of: string | null;
            /**
             * Struck
             * @description Struck text other than claims, which stand in their argument's `struck_claims`.
             * @default []
             */
            struck: components["schemas"]["Struck"][];
            /**
             * Errors
             * @description Warnings and gaps. The trial went on despite them.
             * @default []
             */
            errors: string[];
            failure: components["schemas"]["Failure"] | null;
            usage: components["schemas"]["Usage"];
            /**
             * Record Hash
             * @description The hash of the record's last event.
             */
            record_hash: string;
        };
        /** ResumeRequest */
        ResumeRequest: {
            /**
             * Use Current Models
             * @description Go on with the models that a new trial would get. Otherwise the trial keeps its own.
             * @default false
             */
            use_current_models: boolean;
        };
        /** Review */
        Review: {
            /**
             * Action
             * @enum {string}
             */
            action: "approve" | "dismiss";
            /** Note */
            note: string | null;
            /**
             * Strike
             * @default []
             */
            strike: string[];
            /**
             * Withholds
             * @description A strike also kept its side's opening and answer from the votes. False only under the first rules.
             * @default false
             */
            withholds: boolean;
        };
        /** ReviewRequest */
        ReviewRequest: {
            /**
             * Action
             * @enum {string}
             */
            action: "approve" | "dismiss";
            /**
             * Note
             * @description The judge reads it.
             */
            note?: string | null;
            /**
             * Strike
             * @description Ids of claims that no judge is to read.
             */
            strike?: string[] | null;
        };
        /** ReviewSubmitted */
        ReviewSubmitted: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "review_submitted";
            data: components["schemas"]["Review"];
        };
        /** RowGrid */
        RowGrid: {
            /** Place */
            place: string;
            /** Note */
            note: string;
            /** Headings */
            headings: string[];
            /** Rows */
            rows: components["schemas"]["GridRow"][];
            /** Row Count */
            row_count: number;
            /** Hidden Rows */
            hidden_rows: number;
        };
        /** Ruled */
        Ruled: {
            /**
             * Ruling
             * @description Null in a comparison, where the winner's name is the ruling.
             */
            ruling: ("proceed" | "reject" | "conditional" | "undecided") | null;
            /** Headline */
            headline: string;
            /**
             * Chance
             * @description That the proposition is right. Null in a comparison, where the two may be about different options.
             */
            chance: string | null;
        };
        /** RulingNotice */
        RulingNotice: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "appeal" | "stress" | "review" | "stopped" | "order" | "caveat";
            /** Text */
            text: string;
            /**
             * Leads
             * @description It stands before the ruling itself, as that the ruling was overturned does.
             * @default false
             */
            leads: boolean;
            /**
             * Session Id
             * @description Of another trial that it speaks of. Never set on a share link.
             */
            session_id: string | null;
        };
        /** Scores */
        Scores: {
            /** N */
            n: number;
            /**
             * Brier
             * @description 0 is perfect, and always saying 0.5 scores 0.25. Null with no outcomes.
             */
            brier: number | null;
            /** Ece */
            ece: number | null;
            /**
             * Bins
             * @description The reliability chart. Empty bins are left out.
             */
            bins: components["schemas"]["Bin"][];
        };
        /**
         * Section
         * @description The passages that one call reads.
         */
        Section: {
            /** Number */
            number: number;
            /**
             * Place
             * @description Such as `contract.pdf, pages 7 to 14 of 23`.
             */
            place: string;
            /** Passage Ids */
            passage_ids: string[];
        };
        /** SectionRead */
        SectionRead: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "section_read";
            data: components["schemas"]["ReadingProgress"];
        };
        /**
         * Sections
         * @description A long record, cut up. The likeliest sections come first.
         */
        Sections: {
            /** Sections */
            sections: components["schemas"]["Section"][];
            /** Model */
            model: string;
            /**
             * Tokens Per Minute
             * @description The reader's quota, as it was known then.
             */
            tokens_per_minute: number | null;
        };
        /** Served */
        Served: {
            /** Models */
            models: string[];
        };
        /** Session */
        Session: {
            /** Keys Required */
            keys_required: boolean;
            /**
             * Owner
             * @description Null when the caller must sign in.
             */
            owner: string | null;
            /** Operator */
            operator: boolean;
        };
        /** Share */
        Share: {
            /** Session Id */
            session_id: string;
            /** Share Token */
            share_token: string | null;
            /** Share Url */
            share_url: string | null;
            /** Include Private */
            include_private: boolean;
            /** Hidden */
            hidden: string[];
            /**
             * Outdated
             * @description The trial was resumed after these choices. The link shows nothing until they are made again.
             */
            outdated: boolean;
        };
        /** ShareRequest */
        ShareRequest: {
            /**
             * Include Private
             * @default false
             */
            include_private: boolean;
            /**
             * Hidden
             * @description Ids of the paragraphs to hide. Left out, those that were hidden stay so.
             */
            hidden?: string[] | null;
        };
        /** Shared */
        Shared: {
            /** Question */
            question: string;
            /** Domain */
            domain: string;
            /**
             * Output Format
             * @enum {string}
             */
            output_format: "executive" | "technical" | "legal" | "investor";
            result: components["schemas"]["Result"];
            account: components["schemas"]["Account"];
            /** Include Private */
            include_private: boolean;
            /**
             * Gaps
             * @description How many texts are withheld or hidden. A mark stands in the place of each.
             */
            gaps: number;
        };
        /** ShownPassage */
        ShownPassage: {
            /**
             * Id
             * @description `E2.14` is passage 14 of exhibit 2.
             */
            id: string;
            /** Exhibit */
            exhibit: string;
            /** Locator */
            locator: string;
            /** Text */
            text: string;
            query: components["schemas"]["Query"] | null;
            /**
             * Marks
             * @description Its place on each page of which there is a picture.
             */
            marks: components["schemas"]["Box"][];
        };
        /** SignIn */
        SignIn: {
            /**
             * Key
             * @description An access key, or the secret of the link that `verdict serve` printed.
             */
            key: string;
        };
        /**
         * Skill
         * @description A method, with examples, for the roles that it names.
         */
        Skill: {
            /** Name */
            name: string;
            /** Roles */
            roles: ("research" | "advocate" | "examiner" | "witness" | "judge" | "synthesis")[];
            /** Method */
            method: string;
            /**
             * Examples
             * @default []
             */
            examples: string[];
            /**
             * Points
             * @description As a domain's.
             * @default []
             */
            points: string[];
        };
        /** Spending */
        Spending: {
            limit: components["schemas"]["Limits"];
            used: components["schemas"]["Limits"];
        };
        /** Stability */
        Stability: {
            /**
             * Evidence Score
             * @description The proposition's share of the claims' weight. 0.5 is even. The votes play no part in it.
             */
            evidence_score: number;
            /** Low */
            low: number;
            /**
             * High
             * @description The score stayed between `low` and `high` in nine of ten perturbed runs, however what is unknown turns out.
             */
            high: number;
            /**
             * Holds
             * @description The share of those runs in which the leading side still led, with all that is unknown against it.
             */
            holds: number;
            /**
             * Label
             * @enum {string}
             */
            label: "stable" | "sensitive" | "fragile";
            /**
             * Agrees With Ruling
             * @description Null for an undecided ruling, or an even score.
             */
            agrees_with_ruling: boolean | null;
            /**
             * Pivotal Witnesses
             * @description Claims without whose witness the lead would change.
             */
            pivotal_witnesses: string[];
            /** Seed */
            seed: number;
            /** Runs */
            runs: number;
        };
        /** Standing */
        Standing: {
            /** Option */
            option: number;
            /** Name */
            name: string;
            /**
             * Place
             * @description Tied options share a place.
             */
            place: number;
            /** Cells */
            cells: components["schemas"]["Cell"][];
        };
        /** Started */
        Started: {
            /** Session Id */
            session_id: string;
            decision: components["schemas"]["Decision"];
            /**
             * Status
             * @enum {string}
             */
            status: "created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled";
            /**
             * Output Format
             * @enum {string}
             */
            output_format: "executive" | "technical" | "legal" | "investor";
            /**
             * Domain
             * @description Provisional until the proposition is framed.
             */
            domain: string;
            /** Format Suggestion */
            format_suggestion: string | null;
            /** Queue Position */
            queue_position: number | null;
        };
        /** StepStarted */
        StepStarted: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "defense_thinking" | "judge_start" | "prosecutor_thinking" | "research_start" | "synthesis_start" | "verdict_start";
            /** @default {} */
            data: components["schemas"]["Nothing"];
        };
        /** Stress */
        Stress: {
            /** Session Id */
            session_id: string;
            /**
             * Ruling
             * @enum {string}
             */
            ruling: "proceed" | "reject" | "conditional" | "undecided";
            /** Probability */
            probability: number;
            /** Probes */
            probes: components["schemas"]["Probe"][];
            /**
             * Complete
             * @description If false, asking again takes only the votes that are missing.
             */
            complete: boolean;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Effects
             * @description Of each probe. `changes` gains or loses conditions, and `weakens` loses 15 points of its chance.
             */
            readonly effects: ("flips" | "changes" | "weakens" | "holds" | "untested")[];
            /** Summary */
            readonly summary: string;
        };
        /**
         * Struck
         * @description Text that still failed after repair. The user sees it and why; no judge reads it.
         */
        Struck: {
            /** Agent */
            agent: string;
            /** Text */
            text: string;
            /** Reason */
            reason: string;
        };
        /** StruckClaim */
        StruckClaim: {
            /**
             * Calculation
             * @description Arithmetic on the cited figures, as the model wrote it. A semicolon separates its steps.
             */
            calculation: string | null;
            /**
             * Computed
             * @description Each step with the result that code found, such as `80*12 = 960`.
             * @default []
             */
            computed: string[];
            /**
             * Check
             * @default unchecked
             * @enum {string}
             */
            check: "supported" | "contradicted" | "not_shown" | "unchecked";
            /**
             * Checked By
             * @description `code` if it is its passages word for word. Null if it is unchecked.
             */
            checked_by: ("code" | "model") | null;
            /**
             * Check Reason
             * @default
             */
            check_reason: string;
            /**
             * Id
             * @description `P1` is the prosecutor's first claim, `D1` the defense's. In a comparison `P2.1` is about option 2.
             */
            id: string;
            /**
             * Statement
             * @description The fact, which is checked.
             */
            statement: string;
            /**
             * Inference
             * @description What its side says follows from the fact. That is argument, and is not checked.
             * @default
             */
            inference: string;
            /**
             * Evidence
             * @description The cited passages' own text. Empty for an assumption.
             */
            evidence: string;
            /**
             * Basis
             * @enum {string}
             */
            basis: "cited" | "assumption";
            /** Citations */
            citations: components["schemas"]["Citation"][];
            /** Confidence */
            confidence: number;
            /**
             * Verified
             * @description True if a witness sustained it, false if one overruled it.
             */
            verified: boolean | null;
            /**
             * Not Shown By
             * @description What it cited, if the check found that these do not show it. It then goes on as an assumption.
             * @default []
             */
            not_shown_by: components["schemas"]["Citation"][];
            /**
             * Unsourced Figures
             * @description Figures in an assumption. No exhibit stands behind them.
             * @default []
             */
            unsourced_figures: string[];
            /**
             * Builds On
             * @description Earlier claims of its side that it needs, as its advocate says.
             * @default []
             */
            builds_on: string[];
            /**
             * Absent
             * @description What it says that the record lacks. That is looked for in all of the record.
             */
            absent: string | null;
            /** Reason */
            reason: string;
            /**
             * Struck By
             * @default guard
             * @enum {string}
             */
            struck_by: "guard" | "check" | "reviewer";
        };
        /** Summons */
        Summons: {
            /** Claim Id */
            claim_id: string;
            /** Witness Type */
            witness_type: string;
            /**
             * Issue
             * @description What the witness is to settle.
             */
            issue: string;
        };
        /** Synthesis */
        Synthesis: {
            /** Improved Idea */
            improved_idea: string;
            /** Responses */
            responses: components["schemas"]["Response"][];
            /** Actions */
            actions: components["schemas"]["Action"][];
            /** Tripwires */
            tripwires: components["schemas"]["Tripwire"][];
            /**
             * Targets
             * @description Figures that the plan proposes, such as a threshold or a period. They are not from the record.
             * @default []
             */
            targets: string[];
            /** Decision Id */
            decision_id: string;
            /**
             * Addressed Objections
             * @description `responses` as plain lines.
             */
            addressed_objections: string[];
            /**
             * Recommended Actions
             * @description `actions` as plain lines.
             */
            recommended_actions: string[];
            /**
             * Strength Score
             * @description No probability: the share of objections taken up, times that of claims supported, times the research's score.
             */
            strength_score: number;
            coverage: components["schemas"]["PlanCoverage"];
            /**
             * Contingencies
             * @description From the analysis: where the ruling is weakest, and what to do if that gives way.
             */
            contingencies: string[];
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
        };
        /** SynthesisComplete */
        SynthesisComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "synthesis_complete";
            data: components["schemas"]["Synthesis"];
        };
        /** Table */
        Table: {
            /**
             * Place
             * @description Such as `sheet Accounts` or `page 3`.
             */
            place: string;
            /** Columns */
            columns: components["schemas"]["Column"][];
            /** Row Count */
            row_count: number;
            /**
             * Hidden Rows
             * @description Hidden or filtered out, and not among `row_count`. Neither is a total row.
             * @default 0
             */
            hidden_rows: number;
            /**
             * Note
             * @description What holds for all of its figures and is not in their values, such as `In thousands`.
             * @default
             */
            note: string;
            /**
             * Large
             * @description Its profile stands among the document's passages, in place of its rows.
             * @default false
             */
            large: boolean;
            /**
             * Data
             * @description A JSON array of rows, kept as text because that takes a tenth of the memory.
             *
             *     A row is its number in the document and then a value for each column: a number, an ISO date, text or null.
             */
            data: string;
            /**
             * Written
             * @description The grid that a citation shows, as JSON: the headings, then each row's place and cells, totals included.
             *
             *     Empty if `data` serves, as in a large table, or if its page has a picture. It enters no prompt.
             * @default []
             */
            written: string;
        };
        /** Testimony */
        Testimony: {
            /**
             * Calculation
             * @description Arithmetic on the cited figures, as the model wrote it. A semicolon separates its steps.
             */
            calculation: string | null;
            /**
             * Computed
             * @description Each step with the result that code found, such as `80*12 = 960`.
             * @default []
             */
            computed: string[];
            /** Claim Id */
            claim_id: string;
            /** Witness Type */
            witness_type: string;
            /**
             * Verdict On Claim
             * @enum {string}
             */
            verdict_on_claim: "sustained" | "overruled" | "inconclusive";
            /** Resolution */
            resolution: string;
            /** Citations */
            citations: components["schemas"]["Citation"][];
            /**
             * Confidence
             * @description Null when there was nothing to check against, so that no model was asked.
             */
            confidence: number | null;
        };
        /** TextDocument */
        TextDocument: {
            /** Name */
            name: string;
            /** Text */
            text: string;
        };
        /** TextStruck */
        TextStruck: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "struck";
            data: components["schemas"]["Struck"];
        };
        /** Timeline */
        Timeline: {
            /** Session Id */
            session_id: string;
            /** Owner */
            owner: string;
            /**
             * Status
             * @enum {string}
             */
            status: "created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled";
            usage: components["schemas"]["Usage"];
            /** Entries */
            entries: components["schemas"]["Entry"][];
        };
        /** ToldChanges */
        ToldChanges: {
            before: components["schemas"]["Ruled"];
            after: components["schemas"]["Ruled"];
            /** About Decisive */
            about_decisive: string;
            /** Decisive */
            decisive: components["schemas"]["Citation"][];
            /**
             * Struck
             * @description Before this appeal, whether they came back or not.
             */
            struck: components["schemas"]["ClaimRow"][];
            /** Moved */
            moved: components["schemas"]["ClaimRow"][];
            /** Same */
            same: components["schemas"]["ClaimRow"][];
        };
        /** ToolCall */
        ToolCall: {
            /** Tool */
            tool: string;
            /** Input */
            input: string;
            /** Output */
            output: string;
            /**
             * Outside
             * @description It left this program, and counts as a call against the budget.
             * @default false
             */
            outside: boolean;
        };
        /** ToolCalled */
        ToolCalled: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "tool_call";
            data: components["schemas"]["ToolCall"];
        };
        /**
         * TrialAccount
         * @description With the claims and findings as they stand now, so that a client of the stream need not apply the checks.
         */
        TrialAccount: {
            /** Session Id */
            session_id: string;
            /**
             * Day
             * @description On which the case was filed, in UTC, so that every reader is told the same one.
             */
            day: string;
            /** Ruling */
            ruling: ("proceed" | "reject" | "conditional" | "undecided") | null;
            /** Headline */
            headline: string;
            /** Meaning */
            meaning: string;
            /**
             * Subject
             * @description The proposition. In a comparison, the statement of the option that ranks first.
             */
            subject: string;
            /** Notices */
            notices: components["schemas"]["RulingNotice"][];
            /**
             * On Appeal
             * @description What a later appeal made of this ruling. A notice says it in words.
             */
            on_appeal: ("upheld" | "amended" | "overturned") | null;
            /** @description What this trial changed, if it is an appeal. */
            changes: components["schemas"]["ToldChanges"] | null;
            /**
             * Counts
             * @description Each can be counted again from the findings, the claims and the votes.
             */
            counts: components["schemas"]["Figure"][];
            /** @description The only probability. Null if nothing was decided. */
            chance: components["schemas"]["Figure"] | null;
            /** Conditions */
            conditions: string[];
            /** About Conditions */
            about_conditions: string | null;
            /**
             * Checks
             * @description By a claim's id, or `F2` for the second finding. A plain assumption has none.
             */
            checks: {
                [key: string]: components["schemas"]["Checked"];
            };
            /** Gaps */
            gaps: string[];
            /**
             * Adjustments
             * @description Requests that were changed to suit a provider. No evidence is missing for them.
             */
            adjustments: string[];
            /** Points */
            points: components["schemas"]["Point"][];
            /**
             * Arguments
             * @description By option. Those of a trial that compares nothing are under 0.
             */
            arguments: {
                [key: string]: components["schemas"]["Argument"][];
            };
            /**
             * Deleted
             * @description Ids of the trials that this one appeals or holds afresh, if they are gone.
             */
            deleted: string[];
            /**
             * For Reviewer
             * @description While an appeal waits for review: which of its claims a reviewer struck before.
             */
            for_reviewer: string;
        };
        /** TrialAnalysis */
        TrialAnalysis: {
            research_quality: components["schemas"]["Quality"];
            /** Argument Quality */
            argument_quality: {
                [key: string]: components["schemas"]["Quality"];
            };
            /** Argument Graphs */
            argument_graphs: {
                [key: string]: components["schemas"]["ArgumentGraph"];
            };
            /** Common Ground */
            common_ground: components["schemas"]["CommonGround"][];
            verdict_stability: components["schemas"]["Stability"];
            what_would_change: components["schemas"]["WhatWouldChange"];
            /**
             * Contingencies
             * @description What the plan must be ready for.
             */
            contingencies: string[];
            /** @description The ruling's probability as corrected by its owner's recorded outcomes, once that has proved to help. */
            calibrated: components["schemas"]["Calibrated"] | null;
            /** Session Id */
            session_id: string;
            /**
             * Counts
             * @description What a reader can count again. Read these before any score.
             */
            counts: components["schemas"]["Figure"][];
            plan_coverage: components["schemas"]["PlanCoverage"] | null;
        };
        /** TrialOpened */
        TrialOpened: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "trial_opened";
            data: components["schemas"]["Case"];
        };
        /**
         * TrialOverview
         * @description A trial as the operator sees it.
         */
        TrialOverview: {
            /** Session Id */
            session_id: string;
            /** Owner */
            owner: string;
            /**
             * Status
             * @enum {string}
             */
            status: "created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled";
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Event Count */
            event_count: number;
            /**
             * Question
             * @description Null unless the trial is the operator's own.
             */
            question: string | null;
        };
        /** TrialResumed */
        TrialResumed: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "trial_resumed";
            data: components["schemas"]["TrialSettings"];
        };
        /** TrialSettings */
        TrialSettings: {
            /** Models */
            models: {
                [key: string]: string;
            };
            /**
             * Panel
             * @description The models that vote. With no panel set, the judge's model alone.
             */
            panel: string[];
            budget: components["schemas"]["Limits"];
            /**
             * Evidence Tokens
             * @description In place of the profile's room for passages.
             */
            evidence_tokens: number | null;
            /**
             * Small Steps
             * @description Use the small profile whatever the model.
             */
            small_steps: boolean;
        };
        /** TrialStatus */
        TrialStatus: {
            /** Session Id */
            session_id: string;
            /**
             * Status
             * @enum {string}
             */
            status: "created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled";
            /** Event Count */
            event_count: number;
            /** Has Result */
            has_result: boolean;
            progress: components["schemas"]["Progress"];
            /** Queue Position */
            queue_position: number | null;
        };
        /** TrialSummary */
        TrialSummary: {
            /** Session Id */
            session_id: string;
            /** Question */
            question: string;
            /**
             * Proposition
             * @description What the ruling is about. In a comparison, the leading option.
             */
            proposition: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled";
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Output Format
             * @enum {string}
             */
            output_format: "executive" | "technical" | "legal" | "investor";
            /** Domain */
            domain: string;
            /** Ruling */
            ruling: ("proceed" | "reject" | "conditional" | "undecided") | null;
            /** Confidence */
            confidence: number | null;
            /**
             * Option Count
             * @description Above 0 for a comparison.
             */
            option_count: number;
            /**
             * Winner
             * @description In a comparison, the name of the option that ranks first. Null for a tie.
             */
            winner: string | null;
            /** Appeal Of */
            appeal_of: string | null;
            /**
             * On Appeal
             * @description What the decision's last appeal made of this ruling. Null if no later one has ruled.
             */
            on_appeal: ("upheld" | "amended" | "overturned") | null;
            /**
             * Check On
             * @description The date of the plan's first tripwire. Null once an appeal has replaced the plan.
             */
            check_on: string | null;
            /**
             * Proposition Held
             * @description The outcome, once its owner has recorded it on this trial or on another of its decision.
             */
            proposition_held: boolean | null;
        };
        /**
         * Tripwire
         * @description A checkable sign that the decision is going wrong.
         */
        Tripwire: {
            /** Signal */
            signal: string;
            /** Response */
            response: string;
            /**
             * Check On
             * Format: date
             */
            check_on: string;
        };
        /** UploadList */
        UploadList: {
            /** Exhibits */
            exhibits: components["schemas"]["ListedUpload"][];
        };
        /** Uploaded */
        Uploaded: {
            /**
             * Warnings
             * @description The document's own, then the filters'. Those are never stored, as the guards may change.
             */
            warnings: string[];
            /**
             * Passage Warnings
             * @description So many of the warnings, at their end, say in words what `masked` and `withheld` hold.
             */
            passage_warnings: number;
            /**
             * Masked
             * @description The numbers of the passages in which a credential was masked.
             */
            masked: number[];
            /** Withheld */
            withheld: components["schemas"]["Withheld"][];
            /** Exhibit Id */
            exhibit_id: string;
            /** Name */
            name: string;
            /** Passages */
            passages: components["schemas"]["UploadedPassage"][];
            /**
             * Fingerprint
             * @description Files with the same one hold the same passages and tables, and enter a trial as one exhibit.
             */
            fingerprint: string;
        };
        /** UploadedPassage */
        UploadedPassage: {
            /** Locator */
            locator: string;
            /** Text */
            text: string;
        };
        /** Usage */
        Usage: {
            /**
             * Calls
             * @default 0
             */
            calls: number;
            /**
             * Tokens
             * @default 0
             */
            tokens: number;
            /**
             * Cost Usd
             * @default 0
             */
            cost_usd: number;
            /**
             * Unpriced Calls
             * @description Calls to models with no known price. They are missing from `cost_usd`.
             * @default 0
             */
            unpriced_calls: number;
        };
        /** Verdict */
        Verdict: {
            /** Decision Id */
            decision_id: string;
            /**
             * Ruling
             * @enum {string}
             */
            ruling: "proceed" | "reject" | "conditional" | "undecided";
            /** Undecided Because */
            undecided_because: ("split" | "insufficient_evidence") | null;
            /** Reasoning */
            reasoning: string;
            /** Key Factors */
            key_factors: string[];
            /**
             * Key Claim Ids
             * @description The claim behind each key factor.
             */
            key_claim_ids: string[];
            /** Citations */
            citations: components["schemas"]["Citation"][];
            /**
             * Conditions
             * @description Every condition that a vote for the winning proposition named, even if the ruling does not hang on it.
             */
            conditions: string[];
            /**
             * Missing
             * @description What to find out, when the ruling is undecided or ungrounded.
             */
            missing: string[];
            /**
             * Confidence
             * @description Of the side that won or, with no winner, of the side that the mean leans to. Uncalibrated.
             */
            confidence: number;
            /**
             * Probability
             * @description The mean of the votes' chances that the proposition is right. Uncalibrated.
             */
            probability: number;
            /** Grounded */
            grounded: boolean;
            /** Votes */
            votes: components["schemas"]["Vote"][];
            /** Dissent */
            dissent: string[];
            /**
             * Order Flipped
             * @description A model chose differently when the sides changed places.
             */
            order_flipped: boolean;
            /**
             * Caveats
             * @description To be shown beside the ruling, such as that a small model made it.
             */
            caveats: string[];
            /**
             * Rules
             * @description The rules under which it was tallied.
             * @default 1
             */
            rules: number;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
        };
        /** VerdictComplete */
        VerdictComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "verdict_complete";
            data: components["schemas"]["Verdict"];
        };
        /** Vote */
        Vote: {
            /**
             * Calculation
             * @description Arithmetic on the cited figures, as the model wrote it. A semicolon separates its steps.
             */
            calculation: string | null;
            /**
             * Computed
             * @description Each step with the result that code found, such as `80*12 = 960`.
             * @default []
             */
            computed: string[];
            /** Model */
            model: string;
            /**
             * Order
             * @enum {string}
             */
            order: "for_first" | "against_first";
            /**
             * Choice
             * @enum {string}
             */
            choice: "proposition" | "opposite" | "insufficient";
            /**
             * Probability
             * @description This vote's chance that the proposition is right.
             */
            probability: number;
            /**
             * Probability Source
             * @description `tokens` occurs only under the first rules.
             * @default stated
             * @enum {string}
             */
            probability_source: "stated" | "tokens";
            /** Reasoning */
            reasoning: string;
            /**
             * Relies On
             * @description Ids of the claims that decided it.
             */
            relies_on: string[];
            /**
             * Citations
             * @default []
             */
            citations: components["schemas"]["Citation"][];
            /**
             * Conditions
             * @default []
             */
            conditions: string[];
            /**
             * Missing
             * @description What would have to be known to settle the matter.
             * @default []
             */
            missing: string[];
        };
        /** VoteCast */
        VoteCast: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "vote_cast";
            data: components["schemas"]["Vote"];
        };
        /** Wait */
        Wait: {
            /** Model */
            model: string;
            /** Seconds */
            seconds: number;
            /** Reason */
            reason: string;
            /**
             * Silent
             * @description A call is still waiting for its reply, so there is no next try to count down to.
             * @default false
             */
            silent: boolean;
        };
        /** Waiting */
        Waiting: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "waiting";
            data: components["schemas"]["Wait"];
        };
        /** Warned */
        Warned: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "warning";
            data: components["schemas"]["Notice"];
        };
        /** WhatWouldChange */
        WhatWouldChange: {
            /**
             * Unexamined Claims
             * @description No witness settled them. Those that the ruling relies on come first.
             */
            unexamined_claims: components["schemas"]["OpenPoint"][];
            /**
             * Single Source Facts
             * @description The ruling relies on them, and one exhibit alone stands behind each.
             */
            single_source_facts: components["schemas"]["OpenPoint"][];
            /**
             * Next Check
             * @description The cheapest check that bears on the ruling.
             */
            next_check: string;
        };
        /** Withheld */
        Withheld: {
            /**
             * Number
             * @description The passage's, counted from 1.
             */
            number: number;
            /**
             * Admissible
             * @description Whether a trial's `admit` can let it in. It cannot overrule a guard that the operator installed.
             */
            admissible: boolean;
        };
        /** WitnessComplete */
        WitnessComplete: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "witness_complete";
            data: components["schemas"]["Testimony"];
        };
        /** WitnessSpawned */
        WitnessSpawned: {
            /**
             * Seq
             * @description Rises by one. Null for a frame that is not stored.
             */
            seq: number | null;
            /**
             * Agent
             * @default court
             */
            agent: string;
            /**
             * Content
             * @default
             */
            content: string;
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /**
             * Key
             * @description Names a step that happens once, however often the trial is resumed.
             */
            key: string | null;
            /**
             * Option
             * @description In a comparison, the option that it is about. Null for what all options share.
             */
            option: number | null;
            /** Hash */
            hash: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event_type: "witness_spawned";
            data: components["schemas"]["Summons"];
        };
        Event: components["schemas"]["TrialOpened"] | components["schemas"]["TrialResumed"] | components["schemas"]["StepStarted"] | components["schemas"]["ModelSelected"] | components["schemas"]["PropositionFramed"] | components["schemas"]["GuidanceTaken"] | components["schemas"]["ExhibitAdded"] | components["schemas"]["ReadingPlanned"] | components["schemas"]["SectionRead"] | components["schemas"]["ReadingComplete"] | components["schemas"]["ResearchComplete"] | components["schemas"]["ArgumentComplete"] | components["schemas"]["AbsenceChecked"] | components["schemas"]["FactChecked"] | components["schemas"]["ExaminationComplete"] | components["schemas"]["WitnessSpawned"] | components["schemas"]["WitnessComplete"] | components["schemas"]["AnswerComplete"] | components["schemas"]["GateDecided"] | components["schemas"]["ReviewSubmitted"] | components["schemas"]["VoteCast"] | components["schemas"]["VerdictComplete"] | components["schemas"]["RankingCast"] | components["schemas"]["ComparisonComplete"] | components["schemas"]["AnalysisComplete"] | components["schemas"]["AppealCompared"] | components["schemas"]["SynthesisComplete"] | components["schemas"]["ModelCalled"] | components["schemas"]["CallFailed"] | components["schemas"]["ToolCalled"] | components["schemas"]["ObjectionRaised"] | components["schemas"]["TextStruck"] | components["schemas"]["ActAccepted"] | components["schemas"]["Waiting"] | components["schemas"]["Warned"] | components["schemas"]["MistrialDeclared"] | components["schemas"]["PipelineComplete"] | components["schemas"]["Heartbeat"] | components["schemas"]["ModelLoading"];
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    read_session: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignIn"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sign_out: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_shared: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Shared"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_trial: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
                /** @description A remote witness passes on what it was sent */
                "X-Verdict-Depth"?: number;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Filing"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Started"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    compare_options: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
                /** @description A remote witness passes on what it was sent */
                "X-Verdict-Depth"?: number;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ComparisonFiling"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Started"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    estimate_trial: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ComparisonFiling"] | components["schemas"]["Filing"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Estimate"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    appeal_ruling: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
                /** @description A remote witness passes on what it was sent */
                "X-Verdict-Depth"?: number;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppealFiling"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Started"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_filing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Filed"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    detect_domain: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DomainQuery"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Detection"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_formats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Formats"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_domains: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Domains"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_disclosure: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Disclosure"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_examples: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Examples"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    estimate_examples: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: components["schemas"]["Estimate"];
                    };
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_uploads: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UploadList"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    upload_exhibit: {
        parameters: {
            query?: never;
            header?: {
                accept?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_upload_exhibit"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Uploaded"];
                    "text/event-stream": unknown;
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    upload_example: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                example_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Uploaded"][];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_upload: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                exhibit_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Uploaded"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    erase_upload: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                exhibit_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErasedUpload"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_exhibit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                exhibit: string;
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExhibitText"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    download_exhibit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                exhibit: string;
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": unknown;
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    draw_passage: {
        parameters: {
            query?: {
                /** @description Unset: the passage's first */
                page?: number | null;
            };
            header?: never;
            path: {
                passage_id: string;
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": unknown;
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    show_row: {
        parameters: {
            query?: {
                /** @description The citation's, for a large table's row */
                locator?: string;
            };
            header?: never;
            path: {
                passage_id: string;
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CitedRow"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_history: {
        parameters: {
            query?: {
                /** @description Words of the question, the proposition or the options */
                q?: string;
                status?: ("created" | "running" | "awaiting_review" | "complete" | "error" | "cancelled") | null;
                limit?: number;
                offset?: number;
                /** @description Only those with a tripwire due and no outcome yet */
                due?: boolean;
                /** @description Only the appeals against this trial */
                appeal_of?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["History"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_analytics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analytics"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ask_follow_up: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FollowUpRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FollowUpAnswer"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The model could not answer */
            424: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_follow_up: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FollowUpRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Jobs"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_stress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Jobs"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_jobs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Jobs"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdraw_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                job_id: string;
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Jobs"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_follow_ups: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FollowUps"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    share_trial: {
        parameters: {
            query?: {
                create?: boolean;
            };
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Share"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    choose_share: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ShareRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Share"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revoke_share: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Share"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_share: {
        parameters: {
            query?: {
                include_private?: boolean;
                /** @description Paragraph ids, with commas between. Left out, those that are hidden now */
                hidden?: string | null;
            };
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Shared"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_share_paragraphs: {
        parameters: {
            query?: {
                include_private?: boolean;
                /** @description Paragraph ids, with commas between. Left out, those that are hidden now */
                hidden?: string | null;
            };
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Paragraphs"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_monitor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Monitor"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_timeline: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Timeline"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_model_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelSettings"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    save_model_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ModelRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelSettings"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    forget_model_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelSettings"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_served_models: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ModelRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Served"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The model could not answer */
            424: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    test_model: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ModelRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Check"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_calibration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Calibration"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_analysis: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrialAnalysis"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_stress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stress"] | null;
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    stress_ruling: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stress"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The model could not answer */
            424: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_outcome: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Outcome"] | null;
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    record_outcome: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OutcomeRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Outcome"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    remove_outcome: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Outcome"] | null;
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_topology: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Graph"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_graph: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Graph"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_status: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrialStatus"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_result: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Result"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_account: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrialAccount"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    review_trial: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReviewRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancel_trial: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resume_trial: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ResumeRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retry_trial: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
                /** @description A remote witness passes on what it was sent */
                "X-Verdict-Depth"?: number;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Started"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The trial is not in a state that allows this */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_holders: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Holders"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_trial: {
        parameters: {
            query?: {
                /** @description Other trials to erase with it */
                also?: string[] | null;
            };
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Deleted"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_report: {
        parameters: {
            query?: {
                /** @description Add follow-up questions, the outcome's note and other trials to a report */
                include_private?: boolean;
            };
            header?: never;
            path: {
                format: string;
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_record: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Record"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_proof: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Proof"];
                };
            };
            /** @description The trial has not ended yet */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The body cannot be parsed */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It does not exist, or is someone else's */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is past a limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description A rate limit was reached, or the queue is full */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The database does not answer */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_metrics: {
        parameters: {
            query?: never;
            header?: {
                accept?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Metrics"];
                    "text/plain": unknown;
                };
            };
            /** @description An access key is needed */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The caller, or the web page, may not do this */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The input is not valid */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
}

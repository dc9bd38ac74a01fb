//! What every page shares: the router, the document and the site's addresses.

pub mod app;
pub mod bare_document;
pub mod copy_dialog;
pub mod document;
pub mod head;
pub mod header;
pub mod island;
pub mod key_list;
pub mod languages;
pub mod page;
pub mod policy;
pub mod request;
pub mod settings;
pub mod share_dialog;
pub mod site;
pub mod wrong_base;
